// The features and processors of amdgcn, named as in LLVM 22.

//===--- Features ---===//

// Where both sizes are on, as with `-mcpu=gfx1030 -mattr=+wavefrontsize64`, the wave has 64 lanes.
def Wave32 : Feature<"wavefrontsize32">;
def Wave64 : Feature<"wavefrontsize64">;

def FlatAddresses    : Feature<"flat-address-space">;
def Halves           : Feature<"16-bit-insts">;
def Packed           : Feature<"vop3p">;
def Dpp              : Feature<"dpp">;
def A16              : Feature<"a16 r128-a16">;
def G16              : Feature<"g16">;
def UnpackedD16      : Feature<"unpacked-d16-vmem">;
def ImageStoreD16Bug : Feature<"image-store-d16-bug">;
def Nsa              : Feature<"nsa-encoding">;
def Mad              : Feature<"mad-mac-f32-insts">;
def Matrices         : Feature<"mai-insts">;
def Dot1             : Feature<"dot1-insts">;
def Dot2             : Feature<"dot2-insts">;
def Dot7             : Feature<"dot7-insts">;
def Fp8Conversions   : Feature<"fp8-conversion-insts">;
def AtomicAddF32     : Feature<"atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts">;
def AtomicMinMaxF32  : Feature<"atomic-fmin-fmax-global-f32">;
def AtomicMinMaxF64  : Feature<"atomic-fmin-fmax-global-f64">;

def Ds128            : Feature<"enable-ds128">;
def FlatScratch      : Feature<"enable-flat-scratch architected-flat-scratch">;
def UnalignedMode    : Feature<"unaligned-access-mode">;
def UnalignedBuffer  : Feature<"unaligned-buffer-access">;
def UnalignedDs      : Feature<"unaligned-ds-access">;
def UnalignedScratch : Feature<"unaligned-scratch-access">;
def LdsMisalignedBug : Feature<"lds-misaligned-bug">;
def CuMode           : Feature<"cumode">;
def TrapHandler      : Feature<"trap-handler">;

// Each generation has the one before it. A feature that a later one drops belongs to the processors.
def Gfx7    : Feature<"ci-insts">;
def Gfx8    : Feature<"gfx8-insts", implies = [Gfx7]>;
def Gfx9    : Feature<"gfx9-insts", implies = [Gfx8]>;
def Gfx90a  : Feature<"gfx90a-insts", implies = [Gfx9]>;
def Gfx940  : Feature<"gfx940-insts", implies = [Gfx90a]>;
def Gfx950  : Feature<"gfx950-insts", implies = [Gfx940]>;
def Gfx10   : Feature<"gfx10-insts", implies = [Gfx9]>;
def Gfx103  : Feature<"gfx10-3-insts", implies = [Gfx10]>;
def Gfx11   : Feature<"gfx11-insts", implies = [Gfx103]>;
def Gfx12   : Feature<"gfx12-insts", implies = [Gfx11]>;
def Gfx1250 : Feature<"gfx1250-insts", implies = [Gfx12]>;

def Hsa    : System<"amdhsa", implies = [UnalignedMode, TrapHandler]>;
def Pal    : System<"amdpal">;
def Mesa   : System<"mesa3d">;

//===--- Processors ---===//

defvar Base7  = [Gfx7, FlatAddresses, UnalignedBuffer];
defvar Base8  = [Gfx8, FlatAddresses, UnalignedBuffer, Halves, Dpp];
defvar Base9  = Base8 + [Gfx9, Packed, A16, UnalignedDs, UnalignedScratch];
defvar Base10 = Base9 + [Gfx10, Wave32, G16, Nsa, AtomicMinMaxF32];
defvar Base11 = Base10 + [Gfx11, FlatScratch, AtomicAddF32, Dot7];
defvar Dots   = [Dot1, Dot2, Dot7];
defvar Cdna   = Base9 + Dots + [Wave64, Matrices, AtomicAddF32];

def : Cpu<"generic", implies = [Wave64]>;
def : Cpu<"generic-hsa", implies = [Wave64, FlatAddresses]>;
def : Cpu<"gfx600 gfx601 gfx602 hainan oland pitcairn tahiti verde",
          implies = [Wave64, Mad, AtomicMinMaxF32, AtomicMinMaxF64]>;
def : Cpu<"gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 bonaire hawaii kabini kaveri mullins",
          implies = Base7 + [Wave64, Mad, AtomicMinMaxF32, AtomicMinMaxF64]>;
def : Cpu<"gfx801 gfx802 gfx803 gfx805 carrizo fiji iceland polaris10 polaris11 tonga tongapro",
          implies = Base8 + [Wave64, Mad, UnpackedD16]>;
def : Cpu<"gfx810 stoney", implies = Base8 + [Wave64, Mad, ImageStoreD16Bug]>;
def : Cpu<"gfx9-generic gfx900 gfx902 gfx904 gfx909 gfx90c", implies = Base9 + [Wave64, Mad]>;
def : Cpu<"gfx906", implies = Base9 + Dots + [Wave64, Mad]>;
def : Cpu<"gfx908", implies = Cdna + [Mad]>;
def : Cpu<"gfx90a", implies = Cdna + [Gfx90a, Mad, AtomicMinMaxF64]>;
def : Cpu<"gfx9-4-generic", implies = Cdna + [Gfx940, FlatScratch, AtomicMinMaxF64]>;
def : Cpu<"gfx942", implies = Cdna + [Gfx940, FlatScratch, AtomicMinMaxF64, Fp8Conversions]>;
def : Cpu<"gfx950", implies = Cdna + [Gfx950, FlatScratch, AtomicMinMaxF64, Fp8Conversions]>;
def : Cpu<"gfx10-1-generic gfx1010 gfx1013", implies = Base10 + [Mad, AtomicMinMaxF64, LdsMisalignedBug]>;
def : Cpu<"gfx1011 gfx1012", implies = Base10 + Dots + [Mad, AtomicMinMaxF64, LdsMisalignedBug]>;
def : Cpu<"gfx10-3-generic gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036",
          implies = Base10 + Dots + [Gfx103, AtomicMinMaxF64]>;
def : Cpu<"gfx11-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153", implies = Base11>;
def : Cpu<"gfx12-generic gfx1200 gfx1201", implies = Base11 + [Gfx12, Fp8Conversions]>;
def : Cpu<"gfx1250 gfx1251", implies = Base11 + [Gfx1250, Fp8Conversions, AtomicMinMaxF64]>;

// Features that do not bear on legality.
def : IgnoredFeatures<"1024-addressable-vgprs 45-bit-num-records-buffer-resource 64-bit-literals DumpCode
    add-min-max-insts add-no-carry-insts add-sub-u64-insts addressablelocalmemorysize163840
    addressablelocalmemorysize32768 addressablelocalmemorysize327680 addressablelocalmemorysize65536
    agent-scope-fine-grained-remote-memory-atomics allocate1_5xvgprs aperture-regs architected-sgprs
    ashr-pk-insts assembler-permissive-wavesize atomic-buffer-global-pk-add-f16-insts
    atomic-buffer-global-pk-add-f16-no-rtn-insts atomic-buffer-pk-add-bf16-inst
    atomic-csub-no-rtn-insts atomic-ds-pk-add-16-insts atomic-flat-pk-add-16-insts
    atomic-fmin-fmax-flat-f32 atomic-fmin-fmax-flat-f64 atomic-global-pk-add-bf16-inst
    auto-waitcnt-before-barrier back-off-barrier bf16-cvt-insts bf16-pk-insts bf16-trans-insts
    bf8-cvt-scale-insts bitop3-insts block-vgpr-csr bvh-dual-bvh-8-insts clusters cube-insts
    cvt-fp8-vop1-bug cvt-norm-insts cvt-pk-f16-f32-inst cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts
    d16-write-vgpr32 default-component-broadcast default-component-zero dl-insts dot10-insts
    dot11-insts dot12-insts dot13-insts dot3-insts dot4-insts dot5-insts dot6-insts dot8-insts
    dot9-insts dpp-64bit dpp-src1-sgpr dpp8 ds-src2-insts dumpcode emulated-system-scope-atomics
    enable-prt-strict-null extended-image-insts f16bf16-to-fp6bf6-cvt-scale-insts
    f32-to-f16bf16-cvt-sr-insts fast-denormal-f32 fast-fmaf flat-atomic-fadd-f32-inst
    flat-buffer-global-fadd-f64-inst flat-for-global flat-global-insts flat-gvs-mode
    flat-inst-offsets flat-scratch-insts flat-segment-offset-bug fma-mix-bf16-insts fma-mix-insts
    fmacf64-inst fmaf fp4-cvt-scale-insts fp64 fp6bf6-cvt-scale-insts fp8-cvt-scale-insts fp8-insts
    fp8e5m3-insts full-rate-64-ops gcn3-encoding gds get-wave-id-inst gfx10 gfx10_a-encoding
    gfx10_b-encoding gfx11 gfx12 gfx7-gfx8-gfx9-insts gfx9 globally-addressable-scratch gws
    half-rate-64-ops ieee-minimum-maximum-insts image-gather4-d16-bug image-insts
    inst-fwd-prefetch-bug int-clamp-insts inv-2pi-inline-imm kernarg-preload
    lds-barrier-arrive-atomic lds-branch-vmem-war-hazard ldsbankcount16 ldsbankcount32 lerp-inst
    load-store-opt lshl-add-u64-inst mad-intra-fwd-bug mad-mix-insts mad-u32-inst
    max-hard-clause-length-32 max-hard-clause-length-63 max-private-element-size-16
    max-private-element-size-4 max-private-element-size-8 mcast-load-insts
    memory-atomic-fadd-f32-denormal-support mfma-inline-literal-bug mimg-r128 min3-max3-pkf16
    minimum3-maximum3-f16 minimum3-maximum3-f32 minimum3-maximum3-pkf16 movrel msaa-load-dst-sel-bug
    negative-scratch-offset-bug negative-unaligned-scratch-offset-bug no-data-dep-hazard
    no-sdst-cmpx nsa-clause-bug nsa-to-vmem-bug offset-3f-bug packed-fp32-ops packed-tid
    partial-nsa-encoding permlane16-swap permlane32-swap pk-add-min-max-insts pk-fmac-f16-inst
    point-sample-accel precise-memory priv-enabled-trap2-nop-bug prng-inst promote-alloca
    pseudo-scalar-trans qsad-insts real-true16 relaxed-buffer-oob-mode required-export-priority
    requires-cov6 restricted-soffset s-memrealtime s-memtime-inst s-wakeup-barrier-inst sad-insts
    safe-cu-prefetch safe-smem-prefetch salu-float scalar-atomics scalar-dwordx3-loads
    scalar-flat-scratch-insts scalar-stores sdwa sdwa-mav sdwa-omod sdwa-out-mods-vopc sdwa-scalar
    sdwa-sdst sea-islands setprio-inc-wg-inst setreg-vgpr-msb-fixup sgpr-init-bug
    shader-cycles-hi-lo-registers shader-cycles-register si-scheduler smem-to-vector-write-hazard
    southern-islands sramecc sramecc-support tanh-insts tensor-cvt-lut-insts tgsplit
    transpose-load-f4f6-insts trig-reduced-range true16 unsafe-ds-offset-folding
    user-sgpr-init16-bug valu-trans-use-hazard vcmpx-exec-war-hazard vcmpx-permlane-hazard
    vgpr-align2 vgpr-index-mode vmem-pref-insts vmem-to-lds-load-insts vmem-to-scalar-write-hazard
    vmem-write-vgpr-in-order volcanic-islands vop3-literal vopd vscnt wait-xcnt
    waits-before-system-scope-stores wavefrontsize16 xf32-insts xnack xnack-support">;
