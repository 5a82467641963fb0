// How calling conventions pass the vectors of IR that fill no register.

// The width that lanes of integers are promoted to, so that they fill at least `bits` bits.
defvar promoted_width(t: type, bits: int) = max(max(8, next_pow2(t.width)), bits / next_pow2(t.lanes));
