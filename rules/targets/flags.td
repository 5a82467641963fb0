// Pseudos for `preselect` patterns on a machine with condition flags. With them a comparison, a carry or an overflow gets
// to the select or the branch that reads it with no boolean between. The file that includes this one preselects each
// pseudo in its turn, and first defines:
//
//   Conditions        the numbers of the machine's conditions, in pairs, so that `c ^ 1` is the opposite of `c`
//   truth_table(c)    16 bits that say for each value of the flags whether the condition `c` holds
//   carry_is_borrow   whether a subtraction sets the carry when it borrows, or when it does not
//
// For the checks, the flags are the binary number NZCV. So the table of N is 0xff00, and that of V is 0xaaaa.

fragment flags_of(result, carry, overflow) =
  G_OR(G_OR(G_SHL(G_ZEXT<s32>(G_ICMP(slt, result, 0)), 3), G_SHL(G_ZEXT<s32>(G_ICMP(eq, result, 0)), 2)),
       G_OR(G_SHL(G_ZEXT<s32>(carry), 1), G_ZEXT<s32>(overflow)));
fragment holds(code, flags) = G_TRUNC<s1>(G_LSHR(G_CONSTANT<s32>(truth_table(code)), G_AND(flags, 15)));

// The sum or the difference, and its flags.
fragment add_with_flags(x, y, carry) = {
  let (sum, carry_out) = G_UADDE(x, y, carry);
  let (_, overflow) = G_SADDE(x, y, carry);
  (sum, flags_of(sum, carry_out, overflow))
};
fragment subtract_with_flags(x, y, borrow) = {
  let (difference, borrow_out) = G_USUBE(x, y, borrow);
  let (_, overflow) = G_SSUBE(x, y, borrow);
  (difference, flags_of(difference, G_XOR(borrow_out, if carry_is_borrow then 0 else 1), overflow))
};
fragment compare(x, y) = {
  let (_, flags) = subtract_with_flags(x, y, G_CONSTANT<s1>(0));
  flags
};

def G_COMPARE : Instruction<[s32], [scalar, scalar]> {
  semantics (x, y) => compare(x, y);
}
def G_CONDITION : Instruction<[scalar], [imm, s32]> {
  semantics (code, flags) => G_ZEXT<type0>(holds(code, flags)) if code in Conditions;
}
def G_SELECT_IF : Instruction<[type0], [imm, s32, type0, type0]> {
  semantics (code, flags, x, y) => G_SELECT(holds(code, flags), x, y) if code in Conditions;
}
def G_BRANCH_IF : Instruction<[], [imm, s32, block], [Branch]> {
  semantics (code, flags, to) => G_BRCOND(holds(code, flags), to) if code in Conditions;
}
