// Launches the kernels of `kernels.ptx` through NVIDIA's driver. The program exits with 77 where there is no GPU.

#include <dlfcn.h>
#include <stdlib.h>

static void *driver, *module;
static u64 device_input, device_output;

static void check(const char *name, int status) {
  if (status != 0) printf("%s gives %d\n", name, status), exit(1);
}
#define FUNCTION(name, ...) ((int (*)(__VA_ARGS__))dlsym(driver, #name))

static void start(void) {
  int device;
  void *context;
  driver = dlopen("libcuda.so.1", RTLD_NOW);
  if (!driver || FUNCTION(cuInit, unsigned)(0) || FUNCTION(cuDeviceGet, int *, int)(&device, 0)) exit(77);
  check("cuDevicePrimaryCtxRetain", FUNCTION(cuDevicePrimaryCtxRetain, void **, int)(&context, device));
  check("cuCtxSetCurrent", FUNCTION(cuCtxSetCurrent, void *)(context));
  check("cuModuleLoad", FUNCTION(cuModuleLoad, void **, const char *)(&module, "kernels.ptx"));
  check("cuMemAlloc", FUNCTION(cuMemAlloc_v2, u64 *, size_t)(&device_input, sizeof input));
  check("cuMemAlloc", FUNCTION(cuMemAlloc_v2, u64 *, size_t)(&device_output, sizeof output));
}

static void copy_to_device(u64 to, const void *from) {
  check("cuMemcpyHtoD", FUNCTION(cuMemcpyHtoD_v2, u64, const void *, size_t)(to, from, sizeof input));
}

// `first` points to the kernel's first argument. The second is the output.
static void launch(const char *name, void *first) {
  void *kernel, *arguments[] = {first, &device_output};
  if (!module) start();
  copy_to_device(device_input, input);
  copy_to_device(device_output, output);
  check("cuModuleGetFunction", FUNCTION(cuModuleGetFunction, void **, void *, const char *)(&kernel, module, name));
  check(name, FUNCTION(cuLaunchKernel, void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *,
                       void **, void **)(kernel, BLOCKS, 1, 1, THREADS, 1, 1, 0, NULL, arguments, NULL));
  check("cuMemcpyDtoH", FUNCTION(cuMemcpyDtoH_v2, void *, u64, size_t)(output, device_output, sizeof output));
}
