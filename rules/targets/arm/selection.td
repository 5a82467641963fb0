// What LLVM's selector does not take, or takes badly. It has no addressing mode, no shifted operand, no atomic or
// extending access, and it makes a boolean of every condition.

defvar in_mode(is_thumb: bool) = preselects && Thumb == is_thumb;
defvar is_immediate(c: int) = spans(c & ones(32), 8);

//===--- Accesses ---===//

foreach (load, is_thumb, op, bits, end) = LoadForms in {
  if in_mode(is_thumb) && mem.bits == bits {
    preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end;
    preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32;
  }
}
foreach (load, is_thumb, bits, end) = [(LDRH, false, 16, 256), (LDRBi12, false, 8, 4096), (t2LDRHi12, true, 16, 4096), (t2LDRBi12, true, 8, 4096)] in {
  if in_mode(is_thumb) && mem.bits == bits {
    preselect G_LOAD(G_PTR_ADD(p, k: const)) => load<s32>(p, k) if k.width == 32 && k < end;
    preselect G_LOAD(p) => load<s32>(p, 0);
  }
}
foreach (store, is_thumb, bits, end) = StoreForms in {
  if in_mode(is_thumb) && mem.bits == bits {
    preselect G_STORE(x, G_PTR_ADD(p, k: const)) => store(x, p, k) if k.width == 32 && k < end;
    preselect G_STORE(x, p) => store(x, p, 0) if mem.atomic || bits < 32;
  }
}
if preselects && mem.bits == 64 && (!type0.is_vector || mem.align >= 4) {
  preselect G_LOAD(G_PTR_ADD(p, k: const)) => VLDRD<type0>(p, k / 4) if k.width == 32 && k < 1024 && k % 4 == 0;
  preselect G_STORE(x, G_PTR_ADD(p, k: const)) => VSTRD(x, p, k / 4) if k.width == 32 && k < 1024 && k % 4 == 0;
}

// The selector takes an immediate for an addition of integers, and the patterns below take a shift.
if preselects {
  preselect G_PTR_ADD(p, k: const) => G_INTTOPTR(G_ADD(G_PTRTOINT<s32>(p), k)) if is_immediate(k) || is_immediate(-k);
  preselect G_PTR_ADD(p, k = one_use G_SHL(_, n: const)) => G_INTTOPTR(G_ADD(G_PTRTOINT<s32>(p), k));
}

//===--- Shifts and bit fields ---===//

foreach (with_sign, with_zeros, is_thumb) = FieldForms in {
  if in_mode(is_thumb) && V6T2 {
    preselect G_ASHR(G_SHL(x, up: const), down: const) => with_sign(x, down - up, 31 - down) if up <= down && down < 32;
    preselect G_AND(G_LSHR(x, low: const), mask: const) => with_zeros(x, low, log2(mask))
      if is_pow2(mask + 1) && mask > 0 && low + log2(mask) < 32;
  }
}
foreach (shift, kind) = Shifts in {
  foreach (instruction, is_thumb, op) = ShiftedForms in {
    preselect op(x, one_use shift(y, n: const)) => instruction(x, y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32;
  }
  preselect shift(x, n: const) => MOVsi(x, 8 * n + kind) if in_mode(false) && n in 1..32;
}
preselect G_ROTR(x, n: const) => t2RORri(x, n) if in_mode(true) && n in 1..32;
preselect G_ROTR(x, n) => t2RORrr(x, n) if in_mode(true);
preselect G_ROTR(x, n) => MOVsr(x, n, 4) if in_mode(false);

//===--- Other arithmetic ---===//

foreach (instruction, is_thumb, op) = UnaryForms in {
  preselect op(x) => instruction(x) if in_mode(is_thumb);
}
foreach (instruction, is_thumb, op) = LongForms in {
  preselect op(x, y) => { let (_, high) = instruction(x, y); high } if in_mode(is_thumb);
}
foreach (instruction, op) = [(VSQRTS, G_FSQRT), (VSQRTD, G_FSQRT), (VABSS, G_FABS), (VABSD, G_FABS)] in {
  preselect op(x) => instruction(x) if preselects;
}
foreach (instruction, op) = SaturatingForms in {
  preselect op(x) => instruction(x) if preselects;
}

//===--- Carries ---===//

foreach (adds, adcs, subs, sbcs, is_thumb) = CarryForms in {
  if in_mode(is_thumb) {
    foreach (op, instruction, code) = [(G_UADDO, adds, CarrySet), (G_SADDO, adds, Overflow), (G_USUBO, subs, CarryClear), (G_SSUBO, subs, Overflow)] in {
      preselect op(x, y) => { let (value, flags) = instruction(x, y); (value, G_CONDITION<s1>(code, flags)) };
    }
    foreach (op, code) = [(G_UADDE, CarrySet), (G_SADDE, Overflow)] in {
      preselect op(x, y, G_CONDITION(CarrySet, carry)) => { let (sum, flags) = adcs(x, y, carry); (sum, G_CONDITION<s1>(code, flags)) };
      // `carry - 1` does not borrow if there is one.
      preselect op(x, y, carry) => {
        let (_, carry_flag) = subs(G_ZEXT<s32>(carry), 1);
        let (sum, flags) = adcs(x, y, carry_flag);
        (sum, G_CONDITION<s1>(code, flags))
      };
    }
    foreach (op, code) = [(G_USUBE, CarryClear), (G_SSUBE, Overflow)] in {
      preselect op(x, y, G_CONDITION(CarryClear, borrow)) => {
        let (difference, flags) = sbcs(x, y, borrow);
        (difference, G_CONDITION<s1>(code, flags))
      };
      preselect op(x, y, borrow) => {
        let (_, borrow_flag) = subs(0, G_ZEXT<s32>(borrow));
        let (difference, flags) = sbcs(x, y, borrow_flag);
        (difference, G_CONDITION<s1>(code, flags))
      };
    }
  }
}

//===--- Conditions ---===//

fragment compare_words(x, y) = G_COMPARE(G_PTRTOINT<s32>(x), G_PTRTOINT<s32>(y));

if preselects && !type0.is_vector {
  preselect G_SELECT(G_ICMP(p, x, y), a, b) => G_SELECT_IF(condition(p), compare_words(x, y), a, b);
  preselect G_SELECT(G_CONDITION(code, flags), a, b) => G_SELECT_IF(code, flags, a, b);
  preselect G_BRCOND(G_ICMP(p, x, y), to) => G_BRANCH_IF(condition(p), compare_words(x, y), to);
  preselect G_BRCOND(G_CONDITION(code, flags), to) => G_BRANCH_IF(code, flags, to);
  foreach (extend, truth) = [(G_ANYEXT, 1), (G_ZEXT, 1), (G_SEXT, -1)] in {
    preselect extend(c = G_ICMP(p, x, y)) => G_SELECT_IF<s32>(condition(p), compare_words(x, y), truth, 0) if c.width == 1;
    preselect extend(c = G_CONDITION(code, flags)) => G_SELECT_IF<s32>(code, flags, truth, 0) if c.width == 1;
  }
  preselect G_CONDITION(code, flags) => G_TRUNC(G_SELECT_IF<s32>(code, flags, 1, 0));
}

foreach (cmp, cmp_immediate, move, move_immediate, move_not, branch, is_thumb) = [
    (CMPrr, CMPri, MOVCCr, MOVCCi, MVNCCi, Bcc, false), (t2CMPrr, t2CMPri, t2MOVCCr, t2MOVCCi, t2MVNCCi, t2Bcc, true)] in {
  if in_mode(is_thumb) {
    preselect G_COMPARE(x, k: const) => cmp_immediate(x, k) if is_immediate(k);
    preselect G_COMPARE(x, y) => cmp(x, y);
    preselect G_SELECT_IF(code, flags, k: const, b: s32) => move_immediate(b, k, code, flags) if is_immediate(k);
    preselect G_SELECT_IF(code, flags, -1, b: s32) => move_not(b, 0, code, flags);
    preselect G_SELECT_IF(code, flags, a: s32, k: const) => move_immediate(a, k, code ^ 1, flags) if is_immediate(k);
    preselect G_SELECT_IF(code, flags, a, b) => move(b, a, code, flags);
    preselect G_BRANCH_IF(code, flags, to) => branch(to, code, flags);
  }
}
