#include <stdarg.h>
#include <stdint.h>
_Alignas(16) unsigned char given[32 * SLOT], seen[32 * SLOT];
#define AT(area, slot, T) (*(T *)(area + (slot) * SLOT))
static volatile long widened;
static int is_wrong;

__attribute__((weak)) void *memcpy(void *to, const void *from, __SIZE_TYPE__ n) {
    for (__SIZE_TYPE__ i = 0; i < n; i++) ((volatile char *)to)[i] = ((const char *)from)[i];
    return to;
}

static uint32_t state = 1;
static __attribute__((noinline)) void fill(void) {
    // No float is a NaN, since no byte has bit 4 set. The sign bits vary.
    for (unsigned i = 0; i < sizeof given; i++) {
        state ^= state << 13, state ^= state >> 17, state ^= state << 5;
        ((volatile unsigned char *)given)[i] = state & 0xef, ((volatile unsigned char *)seen)[i] = 0;
    }
}

static __attribute__((noinline)) int same(int slot, int size) {
    for (int i = 0; i < size; i++) if (given[slot * SLOT + i] != seen[slot * SLOT + i]) return 0;
    return 1;
}
