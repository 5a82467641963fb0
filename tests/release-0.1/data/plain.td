// A rule file with no hooks, for `--rules`.
def : Triple<"plain">;
def : Machine<layout = "e-p:32:32">;
def G_CONSTANT, G_IMPLICIT_DEF, G_FREEZE, G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_MUL : Rules { legal for [s32]; }
def G_SHL, G_LSHR, G_ASHR, G_ICMP, G_SELECT : Rules { legal for [(s32, s32)]; }
