// The CPUs and the other features of ARM that LLVM 22 knows, by the instructions that its assembler takes for each.

def : Cpu<"arm1020e arm1020t arm1022e arm10e arm10tdmi arm926ej-s arm946e-s arm966e-s arm968e-s arm9e iwmmxt xscale",
    implies = [V5T]>;
def : Cpu<"arm1136j-s arm1176jz-s cortex-m0 cortex-m0plus cortex-m1 mpcorenovfp sc000", implies = [V6]>;
def : Cpu<"arm1136jf-s arm1176jzf-s mpcore", implies = [V6, VFP2SP, FP64]>;
def : Cpu<"arm1156t2-s", implies = [V6T2]>;
def : Cpu<"arm1156t2f-s cortex-a8 cortex-a9", implies = [V6T2, VFP2SP, FP64]>;
def : Cpu<"arm710t arm720t arm7tdmi arm7tdmi-s arm9 arm920 arm920t arm922t arm940t arm9tdmi ep9312", implies = [V4T]>;
def : Cpu<"arm8 arm810 strongarm strongarm110 strongarm1100 strongarm1110">;
def : Cpu<"cortex-a12 cortex-a15 cortex-a17 cortex-a7 cortex-m52 cortex-m55 cortex-m7 cortex-m85 krait star-mc3
    swift", implies = [V6T2, HWDivARM, HWDivThumb, FP64, VFP4SP]>;
def : Cpu<"cortex-a32 cortex-a35 cortex-a510 cortex-a53 cortex-a55 cortex-a57 cortex-a710 cortex-a72 cortex-a73
    cortex-a75 cortex-a76 cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae cortex-a78c cortex-r52 cortex-r52plus
    cortex-x1 cortex-x1c cyclone exynos-m3 exynos-m4 exynos-m5 kryo neoverse-n1 neoverse-n2 neoverse-v1",
    implies = [V6T2, HWDivARM, HWDivThumb, VFP4SP, NEON]>;
def : Cpu<"cortex-a5", implies = [V6T2, FP64, VFP4SP]>;
def : Cpu<"cortex-m23", implies = [V8MBase, HWDivARM, HWDivThumb]>;
def : Cpu<"cortex-m3 sc300", implies = [V6T2, HWDivARM, HWDivThumb]>;
def : Cpu<"cortex-m33 cortex-m35p cortex-m4 star-mc1", implies = [V6T2, HWDivARM, HWDivThumb, VFP4SP]>;
def : Cpu<"cortex-r4", implies = [V6T2, HWDivThumb]>;
def : Cpu<"cortex-r4f", implies = [V6T2, HWDivThumb, VFP2SP, FP64]>;
def : Cpu<"cortex-r5 cortex-r7 cortex-r8", implies = [V6T2, HWDivARM, HWDivThumb, VFP2SP, FP64]>;
def : Cpu<"cyclone", implies = [NeonForSingles]>;

// The profiles.
def : Cpu<"cortex-m0 cortex-m0plus cortex-m1 cortex-m23 cortex-m3 cortex-m33 cortex-m35p cortex-m4 cortex-m52 cortex-m55
    cortex-m7 cortex-m85 sc000 sc300 star-mc1 star-mc3", implies = [MClass, Barriers]>;
def : Cpu<"cortex-a12 cortex-a15 cortex-a17 cortex-a32 cortex-a35 cortex-a5 cortex-a510 cortex-a53 cortex-a55 cortex-a57
    cortex-a7 cortex-a710 cortex-a72 cortex-a73 cortex-a75 cortex-a76 cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae
    cortex-a78c cortex-a8 cortex-a9 cortex-r4 cortex-r4f cortex-r5 cortex-r52 cortex-r52plus cortex-r7 cortex-r8
    cortex-x1 cortex-x1c cyclone exynos-m3 exynos-m4 exynos-m5 krait kryo neoverse-n1 neoverse-n2 neoverse-v1 swift",
    implies = [Barriers, PerfMon]>;

def : Feature<"aes bf16 crypto dotprod i8mm sha2", implies = [NEON]>;
def : Feature<"armv4t", implies = [V4T]>;
def : Feature<"armv5t armv5te armv5tej iwmmxt iwmmxt2 v5te xscale", implies = [V5T]>;
def : Feature<"armv6 armv6j armv6k armv6kz v6k v6m", implies = [V6]>;
def : Feature<"armv6-m armv6s-m", implies = [V6, MClass, Barriers]>;
def : Feature<"armv6t2 cde cdecp0 cdecp1 cdecp2 cdecp3 cdecp4 cdecp5 cdecp6 cdecp7 thumb2 v7 v8 v8.1a v8.1m.main v8.2a
    v8.3a v8m.main", implies = [V6T2]>;
def : Feature<"armv7-a armv7k armv7s", implies = [V6T2, Barriers, PerfMon, VFP2SP, FP64]>;
def : Feature<"armv7-m armv7e-m armv8-m.main armv8.1-m.main", implies = [V6T2, MClass, Barriers, HWDivARM, HWDivThumb]>;
def : Feature<"armv7-r", implies = [V6T2, Barriers, PerfMon, HWDivThumb]>;
def : Feature<"armv7ve", implies = [V6T2, Barriers, PerfMon, HWDivARM, HWDivThumb, NEON]>;
def : Feature<"armv8-a armv8.1-a armv8.2-a armv8.3-a armv8.4-a armv8.5-a armv8.6-a armv8.7-a armv8.8-a armv8.9-a
    armv9-a armv9.1-a armv9.2-a armv9.3-a armv9.4-a armv9.5-a armv9.6-a armv9.7-a",
    implies = [V6T2, Barriers, PerfMon, HWDivARM, HWDivThumb, VFP4SP, NEON]>;
def : Feature<"armv8-m.base", implies = [V8MBase, MClass, Barriers, HWDivARM, HWDivThumb]>;
def : Feature<"armv8-r", implies = [V6T2, Barriers, PerfMon, HWDivARM, HWDivThumb, VFP4SP]>;
def : Feature<"exynos", implies = [HWDivARM, NEON]>;
def : Feature<"fp-armv8 fp-armv8d16 vfp4 vfp4d16", implies = [FP64, VFP4SP]>;
def : Feature<"fp-armv8d16sp fp-armv8sp fp16fml fullfp16 vfp4sp", implies = [VFP4SP]>;
def : Feature<"fpregs16 fpregs64", implies = [FPRegs]>;
def : Feature<"mve", implies = [V6T2, FPRegs]>;
def : Feature<"mve.fp", implies = [V6T2, VFP4SP]>;
def : Feature<"v8.4a v8.5a v8.6a v8.7a v8.8a v8.9a v9.1a v9.2a v9.3a v9.4a v9.5a v9.6a v9.7a v9a",
    implies = [V6T2, NEON]>;
def : Feature<"vfp2 vfp3 vfp3d16", implies = [VFP2SP, FP64]>;
def : Feature<"vfp3d16sp vfp3sp", implies = [VFP2SP]>;
def : Feature<"virtualization", implies = [HWDivARM]>;

def : IgnoredFeatures<"32bit big-endian-instructions 8msecext a12 a15 a17 a32 a35 a5 a53 a55 a57 a7 a72 a73 a75 a76 a77
    a78c a8 a9 aapcs-frame-chain aclass acquire-release armv4 avoid-movs-shop avoid-muls avoid-partial-cpsr
    branch-align-64 cheap-predicable-cpsr clrbhb cortex-a510 cortex-a710 cortex-a78 cortex-a78ae cortex-x1 cortex-x1c
    crc d32 dfb disable-postra-scheduler dont-widen-vmovs dsp expand-fp-mlx fix-cmse-cve-2021-35465
    fix-cortex-a57-aes-1742098 fp16 fpao fuse-aes fuse-literals harden-sls-nocomdat harden-sls-retbr krait kryo lob
    loop-align m3 m55 m7 m85 mp muxed-units mve1beat mve2beat mve4beat neon-fpmovs neoverse-v1 no-branch-predictor
    no-bti-at-return-twice no-neg-immediates nonpipelined-vfp pacbti prefer-ishst prefer-vmovsr prof-unpr r4 r5 r52
    r52plus r7 ras rclass reserve-r9 ret-addr-stack sb slow-fp-brcc slow-load-D-subreg slow-odd-reg slow-vdup32
    slow-vgetlni32 slowfpvfmx slowfpvmlx splat-vfp-neon swift trustzone use-mipipeliner use-misched v7clrex vldn-align
    vmlx-forwarding vmlx-hazards wide-stride-vfp zcz">;
