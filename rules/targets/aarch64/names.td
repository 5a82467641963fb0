// The CPUs and the other features of AArch64 that LLVM 22 knows.

// CPUs.
def : Cpu<"a64fx", implies = [LSE, SVE]>;
def : Cpu<"ampere1 ampere1a apple-a13 apple-a14 apple-a15 apple-a16 apple-a17 apple-a18 apple-m1 apple-m2 apple-m3
    apple-m4 apple-s10 apple-s6 apple-s7 apple-s8 apple-s9 cortex-x1c oryon-1",
    implies = [FullFP16, LSE, LSE2, DotProd]>;
def : Cpu<"ampere1b apple-a19 apple-m5", implies = [FullFP16, CSSC, LSE, LSE2, DotProd]>;
def : Cpu<"ampere1c", implies = [CSSC, LSE, LSE2, DotProd, SVE]>;
def : Cpu<"apple-a10 apple-a7 apple-a8 apple-a9 cortex-a34 cortex-a35 cortex-a53 cortex-a57 cortex-a72 cortex-a73
    cyclone exynos-m3 falkor generic kryo thunderx thunderxt81 thunderxt83 thunderxt88">;
def : Cpu<"apple-a11 apple-a12 apple-s4 apple-s5 carmel", implies = [FullFP16, LSE]>;
def : Cpu<"c1-nano c1-premium c1-pro c1-ultra", implies = [LSE, LSE2, RCPC3, DotProd, MOPS, SVE]>;
def : Cpu<"cobalt-100 cortex-a320 cortex-a510 cortex-a520 cortex-a520ae cortex-a710 cortex-a715 cortex-a720
    cortex-a720ae cortex-a725 cortex-x2 cortex-x3 cortex-x4 cortex-x925 gb10 grace neoverse-512tvb neoverse-n2
    neoverse-n3 neoverse-v1 neoverse-v2 neoverse-v3 neoverse-v3ae olympus", implies = [LSE, LSE2, DotProd, SVE]>;
def : Cpu<"cortex-a55 cortex-a65 cortex-a65ae cortex-a75 cortex-a76 cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae
    cortex-a78c cortex-r82 cortex-r82ae cortex-x1 exynos-m4 exynos-m5 neoverse-e1 neoverse-n1 tsv110",
    implies = [FullFP16, LSE, DotProd]>;
def : Cpu<"fujitsu-monaka", implies = [LSE, LSE2, DotProd, MOPS, SVE]>;
def : Cpu<"saphira", implies = [LSE, LSE2, DotProd]>;
def : Cpu<"thunderx2t99", implies = [LSE]>;
def : Cpu<"thunderx3t110", implies = [LSE, StrictAlign]>;

// Features that matter only for what they imply.
def : Feature<"d128 lse128 v8.1a v8.2a v8.3a v8r", implies = [LSE]>;
def : Feature<"f16f32dot f16f32mm f16mm fp16fml sme sme-b16b16 sme-f16f16 sme-f64f64 sme-f8f16 sme-f8f32 sme-i16i64
    sme-lutv2 sme-mop4 sme-tmop sme2 sme2p1 sme2p2 sme2p3 ssve-aes ssve-bitperm ssve-fexpa ssve-fp8dot2 ssve-fp8dot4
    ssve-fp8fma", implies = [FullFP16]>;
def : Feature<"f32mm f64mm sme-fa64 sve-b16mm sve-f16f32mm sve2 sve2-aes sve2-bitperm sve2-sha3 sve2-sm4 sve2p1
    sve2p2 sve2p3", implies = [SVE]>;
def : Feature<"mops-go", implies = [MOPS]>;
def : Feature<"oryon-1", implies = [FullFP16, LSE, LSE2, DotProd]>;
def : Feature<"thunderx3t110", implies = [StrictAlign]>;
def : Feature<"v8.4a v8.5a v8.6a v8.7a v9.1a v9.2a v9a", implies = [LSE, LSE2, DotProd]>;
def : Feature<"v8.8a v9.3a", implies = [LSE, LSE2, DotProd, MOPS]>;
def : Feature<"v8.9a v9.4a v9.5a v9.6a", implies = [CSSC, LSE, LSE2, DotProd, MOPS]>;
def : Feature<"v9.7a", implies = [CSSC, LSE, LSE2, DotProd, MOPS, SVE]>;

// Features that do not bear on legality.
def : IgnoredFeatures<"CONTEXTIDREL2 a320 a35 a510 a520 a520ae a53 a55 a57 a64fx a65 a710 a715 a72 a720 a720ae a73 a75
    a76 a77 a78 a78ae a78c addr-lsl-slow-14 aes aggressive-fma aggressive-interleaving all
    alternate-sextload-cvt-f32-pattern altnzcv alu-lsl-fast am ampere1 ampere1a ampere1b ampere1c amvs apple-a10
    apple-a11 apple-a12 apple-a13 apple-a14 apple-a15 apple-a16 apple-a17 apple-a7 apple-m4 apple-m5 arith-bcc-fusion
    arith-cbz-fusion ascend-store-address avoid-ldapur balance-fp-ops bf16 brbe bti btie c1-nano c1-premium c1-pro
    c1-ultra call-saved-x10 call-saved-x11 call-saved-x12 call-saved-x13 call-saved-x14 call-saved-x15 call-saved-x18
    call-saved-x8 call-saved-x9 carmel ccdp ccidx ccpp chk clrbhb cmh cmp-bcc-fusion cmpbr complxnum cortex-a725
    cortex-r82 cortex-r82ae cortex-x1 cortex-x2 cortex-x3 cortex-x4 cortex-x925 cpa crc crypto disable-fast-inc-vl
    disable-latency-sched-heuristic disable-ldp disable-maximize-scalable-bandwidth disable-stp
    disable-unpredicated-ld-st-lower dit ecv el2vmsa el3 enable-select-opt ete execute-only exynos-cheap-as-move
    exynosm3 exynosm4 f8f16mm f8f32mm falkor faminmax fgt fix-cortex-a53-835769 flagm fmv force-32bit-jump-tables fp8
    fp8dot2 fp8dot4 fp8fma fpac fprcvt fptoint fujitsu-monaka fuse-address fuse-addsub-2reg-const1 fuse-adrp-add
    fuse-aes fuse-arith-logic fuse-crypto-eor fuse-csel fuse-cset fuse-literals gcie gcs harden-sls-nocomdat
    harden-sls-retbr hbc hcx i8mm ite jsconv kryo ldp-aligned-only lor ls64 lscp lsfe lsui lut max-interleave-factor-4
    mec mpam mpamv2 mte mtetc neoverse512tvb neoversee1 neoversen1 neoversen2 neoversen3 neoversev1 neoversev2
    neoversev3 neoversev3AE nmi no-bti-at-return-twice no-neg-immediates no-sve-fp-ld1r no-zcz-fpr64 nv occmo olympus
    pan pan-rwv pauth pauth-lr pcdphint perfmon poe2 pops predictable-select-expensive predres prfm-slc-target rand ras
    rasv2 rcpc rcpc-immo rdm reserve-lr-for-ra reserve-x10 reserve-x11 reserve-x12 reserve-x13 reserve-x14 reserve-x15
    reserve-x18 reserve-x20 reserve-x21 reserve-x22 reserve-x23 reserve-x24 reserve-x25 reserve-x26 reserve-x27
    reserve-x28 reserve-x9 rme saphira sb sel2 sha2 sha3 slow-misaligned-128store slow-paired-128 slow-strqro-store sm4
    spe spe-eef specres2 specrestrict ssbs store-pair-suppress stp-aligned-only sve-aes sve-aes2 sve-b16b16 sve-bfscale
    sve-bitperm sve-sha3 sve-sm4 tev the thunderx thunderx2t99 thunderxt81 thunderxt83 thunderxt88 tlb-rmi tlbid tlbiw
    tpidr-el1 tpidr-el2 tpidr-el3 tpidrro-el0 tracev8.4 trbe tsv110 uaops use-experimental-zeroing-pseudos
    use-fixed-over-scalable-if-equal-cost use-postra-scheduler use-reciprocal-square-root use-wzr-to-vec-move v8a vh
    wfxt xs zcm-fpr128 zcm-fpr32 zcm-fpr64 zcm-gpr32 zcm-gpr64 zcz-fp-workaround zcz-fpr128 zcz-gpr32 zcz-gpr64">;
