// The CPUs and the other features of x86 that LLVM 22 knows.

// CPUs.
def : Cpu<"alderlake arrowlake arrowlake-s arrowlake_s bdver4 broadwell clearwaterforest core-avx2 core_4th_gen_avx
    core_4th_gen_avx_tsx core_5th_gen_avx core_5th_gen_avx_tsx gracemont grandridge haswell lunarlake
    meteorlake pantherlake raptorlake sierraforest skylake wildcatlake x86-64-v3 znver1 znver2 znver3",
    implies = [X87, CMOV, CX16, POPCNT, LZCNT, BMI, AVX2, FMA]>;
def : Cpu<"amdfam10 barcelona", implies = [X87, CMOV, CX16, POPCNT, LZCNT, SSE2]>;
def : Cpu<"athlon athlon-tbird i686 pentium2 pentium_ii pentium_pro pentiumpro", implies = [X87, CMOV, CX8]>;
def : Cpu<"athlon-4 athlon-mp athlon-xp c3-2 pentium3 pentium3m pentium_iii pentium_iii_no_xmm_regs",
    implies = [X87, CMOV, CX8, SSE]>;
def : Cpu<"athlon-fx athlon64 athlon64-sse3 k8 k8-sse3 opteron opteron-sse3 pentium-m pentium4 pentium4m pentium_4
    pentium_4_sse3 pentium_m prescott x86-64 yonah", implies = [X87, CMOV, CX8, SSE2]>;
def : Cpu<"atom bonnell core2 core_2_duo_ssse3", implies = [X87, CMOV, CX16, SSSE3]>;
def : Cpu<"atom_sse4_2 atom_sse4_2_movbe core_aes_pclmulqdq core_i7_sse4_2 corei7 goldmont goldmont-plus
    goldmont_plus nehalem silvermont slm tremont westmere x86-64-v2",
    implies = [X87, CMOV, CX16, POPCNT, SSE41]>;
def : Cpu<"bdver1", implies = [X87, CMOV, CX16, POPCNT, LZCNT, AVX]>;
def : Cpu<"bdver2 bdver3", implies = [X87, CMOV, CX16, POPCNT, LZCNT, BMI, FMA]>;
def : Cpu<"btver1", implies = [X87, CMOV, CX16, POPCNT, LZCNT, SSSE3]>;
def : Cpu<"btver2", implies = [X87, CMOV, CX16, POPCNT, LZCNT, BMI, AVX]>;
def : Cpu<"c3 generic geode i586 k6 k6-2 k6-3 pentium pentium-mmx pentium_mmx winchip-c6 winchip2",
    implies = [X87, CX8]>;
def : Cpu<"cannonlake cascadelake cooperlake skx skylake-avx512 skylake_avx512 x86-64-v4",
    implies = [X87, CMOV, CX16, POPCNT, LZCNT, BMI, AVX512BW, AVX512DQ, AVX512VL, AVX512CD]>;
def : Cpu<"core-avx-i core_2nd_gen_avx core_3rd_gen_avx corei7-avx ivybridge sandybridge",
    implies = [X87, CMOV, CX16, POPCNT, AVX]>;
def : Cpu<"core_2_duo_sse4_1 penryn", implies = [X87, CMOV, CX16, SSE41]>;
def : Cpu<"diamondrapids emeraldrapids graniterapids graniterapids-d graniterapids_d icelake-client icelake-server
    icelake_client icelake_server novalake rocketlake sapphirerapids tigerlake znver4 znver5",
    implies = [X87, CMOV, CX16, POPCNT, LZCNT, BMI, AVX512BW, AVX512DQ, AVX512VL, AVX512CD, AVX512POPCNT]>;
def : Cpu<"i486", implies = [X87]>;
def Cpu386 : Cpu<"i386", implies = [X87]>;
def : Cpu<"knl mic_avx512", implies = [X87, CMOV, CX16, POPCNT, LZCNT, BMI, AVX512CD]>;
def : Cpu<"knm", implies = [X87, CMOV, CX16, POPCNT, LZCNT, BMI, AVX512CD, AVX512POPCNT]>;
def : Cpu<"lakemont", implies = [CX8]>;
def : Cpu<"nocona", implies = [X87, CMOV, CX16, SSE2]>;

// Features that matter only for what they imply.
def : Feature<"aes gfni kl pclmul sha sse3 sse4a widekl", implies = [SSE2]>;
def : Feature<"amx-avx512 avx10.1 avx10.1-512 avx10.2 avx10.2-512",
              implies = [AVX512BW, AVX512DQ, AVX512VL, AVX512CD, AVX512POPCNT]>;
def : Feature<"avx512bf16 avx512bitalg avx512fp16 avx512vbmi avx512vbmi2", implies = [AVX512BW]>;
def : Feature<"avx512ifma avx512vnni avx512vp2intersect", implies = [AVX512F]>;
def : Feature<"avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 sha512 sm4 vaes", implies = [AVX2]>;
def : Feature<"fma4 sm3 vpclmulqdq xop", implies = [AVX]>;

// Features that do not bear on legality.
def : IgnoredFeatures<"64bit adx allow-light-256-bit amx-bf16 amx-complex amx-fp16 amx-fp8 amx-int8 amx-movrs amx-tf32
    amx-tile bmi2 branch-hint branchfusion ccmp cf cldemote clflushopt clwb clzero cmpccxadd
    crc32 egpr enqcmd ermsb evex512 false-deps-getmant false-deps-lzcnt-tzcnt false-deps-mulc false-deps-mullq
    false-deps-perm false-deps-popcnt false-deps-range fast-11bytenop fast-15bytenop fast-7bytenop fast-bextr
    fast-dpwssd fast-gather fast-hops fast-imm16 fast-lzcnt fast-movbe fast-scalar-fsqrt fast-scalar-shift-masks
    fast-shld-rotate fast-variable-crosslane-shuffle fast-variable-perlane-shuffle fast-vector-fsqrt
    fast-vector-shift-masks faster-shift-than-shuffle fsgsbase fsrm fxsr harden-sls-ijmp harden-sls-ret hreset
    idivl-to-divb idivq-to-divl inline-asm-use-gpr32 invpcid lea-sp lea-uses-ag lwp macrofusion mmx movbe movdir64b
    movdiri movrs mwaitx ndd nf no-bypass-delay no-bypass-delay-blend no-bypass-delay-mov no-bypass-delay-shuffle nopl
    pad-short-functions pconfig pku ppx prefer-128-bit prefer-256-bit prefer-legacy-setcc prefer-mask-registers
    prefer-movmsk-over-vtest prefer-no-gather prefer-no-scatter prefetchi prfchw ptwrite push2pop2 raoint rdpid rdpru
    rdrnd rdseed rtm sahf sbb-dep-breaking serialize sgx shstk slow-3ops-lea slow-incdec slow-lea slow-pmaddwd
    slow-pmulld slow-pmullq slow-shld slow-two-mem-ops slow-unaligned-mem-16 slow-unaligned-mem-32 sse-unaligned-mem tbm
    tsxldtrk tuning-fast-imm-vector-shift uintr use-glm-div-sqrt-costs use-slm-arith-costs usermsr vzeroupper waitpkg
    wbnoinvd x32 xsave xsavec xsaveopt xsaves zu">;
