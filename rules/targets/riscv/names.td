// The CPUs and the other features of RISC-V that LLVM 22 knows.

// CPUs.
def : Cpu<"andes-45-series generic generic-ooo generic-rv32 generic-rv64 rocket rocket-rv32 rocket-rv64 sifive-7-series
    syntacore-scr1-base">;
def : Cpu<"sifive-x390", implies = [M, A, Zfh, Zbb, V, Zvfh, Zvfbfmin, Zvl1024b]>;
def : Cpu<"andes-a25 andes-a45 andes-ax25 andes-ax45 andes-n45 andes-nx45 sifive-s54 sifive-s76 sifive-u54 sifive-u74
    syntacore-scr4-rv64 syntacore-scr5-rv32 syntacore-scr5-rv64", implies = [M, A, D]>;
def : Cpu<"andes-ax45mpv", implies = [M, A, V]>;
def : Cpu<"mips-p8700 sifive-p550 veyron-v1", implies = [M, A, D, Zbb]>;
def : Cpu<"rp2350-hazard3", implies = [M, A, Zbb, Zbkb]>;
def : Cpu<"sifive-e20 syntacore-scr1-max syntacore-scr3-rv32", implies = [M]>;
def : Cpu<"sifive-e21 sifive-e31 sifive-s21 sifive-s51 syntacore-scr3-rv64", implies = [M, A]>;
def : Cpu<"sifive-e24 sifive-e34 sifive-e76", implies = [M, A, F]>;
def : Cpu<"sifive-p450", implies = [M, A, D, Zfhmin, Zbb, UnalignedScalar]>;
def : Cpu<"sifive-p470 sifive-p670", implies = [M, A, Zfhmin, Zbb, V, UnalignedScalar]>;
def : Cpu<"sifive-p870", implies = [M, A, Zfh, Zbb, V, Zvfh, UnalignedScalar]>;
def : Cpu<"spacemit-x60 tt-ascalon-d8", implies = [M, A, Zfh, Zbb, V, Zvfh, Zvl256b, UnalignedScalar]>;
def : Cpu<"sifive-x280", implies = [M, A, Zfh, Zbb, V, Zvfh, Zvl512b]>;
def : Cpu<"syntacore-scr4-rv32", implies = [M, D]>;
def : Cpu<"syntacore-scr7", implies = [M, A, Zbb, Zbkb, V]>;
def : Cpu<"xiangshan-kunminghu", implies = [M, A, Zfh, Zbb, Zbkb, V, Zvfh]>;
def : Cpu<"xiangshan-nanhu", implies = [M, A, D, Zbb, Zbkb]>;

// Features that matter only for what they imply.
def : Feature<"zca", implies = [C]>;
def : Feature<"b", implies = [Zbb]>;
def : Feature<"experimental-zvbc32e experimental-zvkgs experimental-zvqdotq xandesvdot xandesvsinth xandesvsintload xsfmm128t
    xsfmm16t xsfmm32a8i xsfmm32t xsfmm64t xsfmmbase xsfvcp xsfvqmaccdod xsfvqmaccqoq zvbb zvkb zvkg zvkned zvknha
    zvks zvksed zvksg zvksh", implies = [Zve32x]>;
def : Feature<"experimental-zvfbfa experimental-zvfofp8min xandesvbfhcvt xsfmm32a16f xsfmm32a32f xsfmm32a8f xsfvfexp32e
    xsfvfexpa xsfvfnrclipxfqf xsfvfwmaccqqq xsmtvdot", implies = [Zve32f]>;
def : Feature<"zvfbfwma", implies = [Zvfbfmin]>;
def : Feature<"q zcd", implies = [D]>;
def : Feature<"xandesbfhcvt xandesvpackfph zcf zfa zfbfmin", implies = [F]>;
def : Feature<"xsfmm64a64f xsfvfexpa64e", implies = [Zve64d]>;
def : Feature<"xsfvfexp16e", implies = [Zvfh]>;
def : Feature<"xtheadvdot", implies = [V]>;
def : Feature<"zabha zacas", implies = [Zaamo]>;
def : Feature<"zk zkn zks", implies = [Zbkb]>;
def : Feature<"zvbc zvkn zvknc zvkng zvknhb zvksc", implies = [Zve64x]>;

// Features that do not bear on legality.
def : IgnoredFeatures<"32bit 64bit add-load-fusion addi-load-fusion andes45 auipc-addi-fusion auipc-load-fusion
    bfext-fusion conditional-cmv-fusion disable-latency-sched-heuristic disable-misched-load-clustering
    disable-misched-store-clustering disable-postmisched-load-clustering disable-postmisched-store-clustering
    dlen-factor-2 enable-vsetvli-sched-heuristic exact-asm experimental experimental-rvm23u32
    experimental-smpmpmt experimental-svukte experimental-xrivosvisni experimental-xrivosvizip experimental-xsfmclic
    experimental-xsfsclic experimental-zibi experimental-zicfilp experimental-zicfiss h i ld-add-fusion log-vrgather
    lui-addi-fusion lui-load-fusion mips-p8700 no-default-unroll no-sink-splat-operands no-trailing-seq-cst-fence
    optimized-nf2-segment-load-store optimized-nf3-segment-load-store optimized-nf4-segment-load-store
    optimized-nf5-segment-load-store optimized-nf6-segment-load-store optimized-nf7-segment-load-store
    optimized-nf8-segment-load-store optimized-zero-stride-load permissive-zalrsc predictable-select-expensive
    prefer-vsetvli-over-read-vlenb prefer-w-inst relax reserve-x2 reserve-x3 reserve-x4 rva20s64 rva20u64 rva22s64
    rva22u64 rva23s64 rva23u64 rvb23s64 rvb23u64 rvi20u32 rvi20u64 save-restore sdext sdtrig sha shcounterenw shgatpa
    shifted-zextw-fusion shlcofideleg short-forward-branch-ialu short-forward-branch-iload short-forward-branch-iminmax
    short-forward-branch-imul shtvala shvsatpa shvstvala shvstvecd shxadd-load-fusion sifive7 single-element-vec-fp64
    smaia smcdeleg smcntrpmf smcsrind smctr smdbltrp smepmp smmpm smnpm smrnmi smstateen ssaia ssccfg ssccptr sscofpmf
    sscounterenw sscsrind ssctr ssdbltrp ssnpm sspm ssqosid ssstateen ssstrict sstc sstvala sstvecd ssu64xl supm svade
    svadu svbare svinval svnapot svpbmt svvptc tagged-globals use-postra-scheduler ventana-veyron vl-dependent-latency
    vxrm-pipeline-flush xandesperf xcvalu xcvbi xcvbitmanip xcvelw xcvmac xcvmem xcvsimd xmipscbop xmipscmov xmipsexectl
    xmipslsp xqccmp xqci xqcia xqciac xqcibi xqcibm xqcicli xqcicm xqcics xqcicsr xqciint xqciio xqcilb xqcili xqcilia
    xqcilo xqcilsm xqcisim xqcisls xqcisync xsfcease xsfvfbfexp16e xsifivecdiscarddlone xsifivecflushdlone xtheadba
    xtheadbb xtheadbs xtheadcmo xtheadcondmov xtheadfmemidx xtheadmac xtheadmemidx xtheadmempair xtheadsync
    xventanacondops xwchc za128rs za64rs zama16b zawrs zba zbc zbkc zbkx zbs zcb zce zclsd zcmop zcmp zcmt
    zexth-fusion zextw-fusion zic64b zicbom zicbop zicboz ziccamoa ziccamoc ziccif zicclsm ziccrse
    zicntr zicond zicsr zifencei zihintntl zihintpause zihpm zilsd zilsd-4byte-align zimop zknd zkne zknh zkr zksed zksh
    zkt ztso zvkt zvl32b">;
