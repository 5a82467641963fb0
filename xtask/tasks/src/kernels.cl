// Kernels whose lanes take different paths, and that share local memory across barriers.

#define LANE ((int)__builtin_amdgcn_workitem_id_x())
#define INDEX ((int)__builtin_amdgcn_workgroup_id_x() * 256 + LANE)

static void synchronize(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

kernel void collatz(global const ulong *starts, global int *steps) {
  int count = 0;
  for (ulong n = starts[INDEX]; n > 1; count++)
    n = n % 2 ? 3 * n + 1 : n / 2;
  steps[INDEX] = count;
}

kernel void mandelbrot(global uchar *image, float scale, int limit) {
  float cx = (INDEX % 1000) * scale - 2, cy = (INDEX / 1000) * scale - 1, x = 0, y = 0;
  int turn = 0;
  for (; turn < limit; turn++) {
    if (x * x + y * y > 4)
      break;
    float next = x * x - y * y + cx;
    y = 2 * x * y + cy;
    x = next;
  }
  image[INDEX] = 255 * turn / limit;
}

kernel void search(global const short *sorted, int length, global const short *keys, global int *found) {
  for (int key = LANE; key < length; key += 256) {
    int low = 0, high = length;
    while (low < high) {
      int middle = (low + high) / 2;
      if (sorted[middle] == keys[key]) {
        found[key] = middle;
        break;
      }
      if (sorted[middle] < keys[key])
        low = middle + 1;
      else
        high = middle;
    }
  }
}

kernel void reduce(global const double *values, global double *totals) {
  local double partial[256];
  partial[LANE] = values[INDEX];
  for (int stride = 128; stride > 0; stride /= 2) {
    synchronize();
    if (LANE < stride)
      partial[LANE] += partial[LANE + stride];
  }
  if (LANE == 0)
    totals[INDEX / 256] = partial[0] / 256;
}

kernel void histogram(global const uchar4 *pixels, int count, global uint *totals) {
  local uint bins[256];
  bins[LANE] = 0;
  synchronize();
  for (int at = LANE; at < count; at += 256) {
    uchar4 pixel = pixels[at];
    __atomic_fetch_add(&bins[(pixel.x + 2 * pixel.y + pixel.z) / 4], 1, __ATOMIC_RELAXED);
  }
  synchronize();
  __atomic_fetch_add(&totals[LANE], bins[LANE], __ATOMIC_RELAXED);
}

kernel void transpose(global const float4 *from, global float4 *to, local float4 *tile) {
  tile[LANE] = from[INDEX];
  synchronize();
  to[INDEX] = tile[LANE % 16 * 16 + LANE / 16].wzyx;
}
