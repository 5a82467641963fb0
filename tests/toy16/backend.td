// Toy16 with the one rule that needs Rust.

include "toy16.td"

def Small : Feature<"small">;
def G_CTPOP : Rules {
  custom count_in_loop for [(s16, s16)] if Small;
}
