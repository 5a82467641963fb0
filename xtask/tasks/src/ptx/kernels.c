// Kernels whose threads take different paths, and that share memory across barriers. The file is built three ways:
//
//   as it is      the kernels, for PTX
//   -DSERIAL      the kernels and `main`, with a loop in place of the threads, for the interpreter
//   -DDRIVER      `main` alone, which launches the kernels of a PTX file through NVIDIA's driver

enum { THREADS = 256, BLOCKS = 4, COUNT = THREADS * BLOCKS };
typedef unsigned char u8;
typedef unsigned long long u64;
typedef u8 Pixel __attribute__((vector_size(4)));
typedef float Row __attribute__((vector_size(16)));
typedef struct { float scale; short limit; u8 shade; } View;

#ifdef SERIAL
static int block;
#define KERNEL static void
#define SHARED static
#define EACH_THREAD for (int thread = 0; thread < THREADS; thread++)
#elif !defined DRIVER
#define KERNEL __attribute__((nvptx_kernel, launch_bounds(THREADS))) void
#define SHARED static __attribute__((address_space(3), loader_uninitialized))
#define block __nvvm_read_ptx_sreg_ctaid_x()
// One turn, and then a barrier.
#define EACH_THREAD for (int thread = __nvvm_read_ptx_sreg_tid_x(), once = 1; once; once = 0, __syncthreads())
#endif

#ifndef DRIVER
#define INDEX (block * THREADS + thread)

KERNEL collatz(const unsigned short *starts, int *steps) {
  EACH_THREAD {
    int count = 0;
    for (u64 n = starts[INDEX]; n > 1; count++) n = n % 2 ? 3 * n + 1 : n / 2;
    steps[INDEX] = count;
  }
}

typedef struct { float x, y; } Point;
__attribute__((noinline)) static Point squared(Point z, Point c) {
  return (Point){z.x * z.x - z.y * z.y + c.x, 2 * z.x * z.y + c.y};
}

KERNEL mandelbrot(View view, u8 *image) {
  EACH_THREAD {
    Point c = {INDEX % 32 * view.scale - 2, INDEX / 32 * view.scale - 1}, z = {0, 0};
    int turn = 0;
    for (; turn < view.limit && z.x * z.x + z.y * z.y <= 4; turn++) z = squared(z, c);
    image[INDEX] = view.shade * turn / view.limit;
  }
}

static const short SORTED[] = {-30000, -9000, -256, -3, 0, 77, 1000, 8191, 20000};

KERNEL search(const short *keys, int *found) {
  EACH_THREAD {
    int low = 0, high = sizeof SORTED / sizeof *SORTED;
    while (low < high) {
      int middle = (low + high) / 2;
      if (SORTED[middle] < keys[INDEX]) low = middle + 1; else high = middle;
    }
    found[INDEX] = low;
  }
}

KERNEL reduce(const int *values, double *totals) {
  SHARED double partial[THREADS];
  EACH_THREAD partial[thread] = values[INDEX] / 3.0;
  for (int stride = THREADS / 2; stride > 0; stride /= 2)
    EACH_THREAD if (thread < stride) partial[thread] += partial[thread + stride];
  EACH_THREAD if (thread == 0) totals[block] = partial[0] / THREADS;
}

KERNEL histogram(const Pixel *pixels, unsigned *totals) {
  SHARED unsigned bins[THREADS];
  EACH_THREAD bins[thread] = 0;
  EACH_THREAD {
    Pixel pixel = pixels[INDEX];
    __atomic_fetch_add(&bins[(pixel[0] + 2 * pixel[1] + pixel[2]) / 4], 1, __ATOMIC_RELAXED);
  }
  EACH_THREAD __atomic_fetch_add(&totals[thread], bins[thread], __ATOMIC_SEQ_CST);
}

KERNEL transpose(const Row *from, Row *to) {
  SHARED Row tile[THREADS];
  EACH_THREAD tile[thread] = from[INDEX];
  EACH_THREAD {
    Row row = tile[thread % 16 * 16 + thread / 16];
    to[INDEX] = __builtin_shufflevector(row, row, 3, 2, 1, 0);
  }
}
#endif

#if defined SERIAL || defined DRIVER
int printf(const char *, ...);
static _Alignas(16) u8 input[COUNT * sizeof(Row)], output[sizeof input];
static View view = {0.08f, 50, 255};

#ifdef SERIAL
#define LAUNCH(kernel, first) for (block = 0; block < BLOCKS; block++) kernel(first, (void *)output)
#define INPUT (void *)input
#define VIEW view
#else
#include "driver.h"
#define LAUNCH(kernel, first) launch(#kernel, first)
#define INPUT &device_input
#define VIEW &view
#endif

// Prints a hash of the output, and clears that.
static void report(const char *name) {
  unsigned hash = 0;
  for (unsigned at = 0; at < sizeof output; at++) hash = hash * 31 + output[at], output[at] = 0;
  printf("%s %08x\n", name, hash);
}
#define RUN(kernel, first) LAUNCH(kernel, first); report(#kernel)

int main(void) {
  unsigned state = 1;
  // With bit 4 of every byte clear, no float is a NaN.
  for (unsigned at = 0; at < sizeof input; at++) state = state * 1103515245 + 12345, input[at] = state >> 16 & 0xef;
  RUN(collatz, INPUT);
  RUN(mandelbrot, VIEW);
  RUN(search, INPUT);
  RUN(reduce, INPUT);
  RUN(histogram, INPUT);
  RUN(transpose, INPUT);
  return 0;
}
#endif
