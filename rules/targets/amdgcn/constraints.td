// What LLVM's declarations leave unsaid: the values that an immediate can encode, and who has each intrinsic.

//===--- Lanes ---===//

// Quad permutations, row shifts and rotation, and the two mirrors.
defvar DppRows = (0..0x100) + (0x101..0x110) + (0x111..0x120) + (0x121..0x130) + [0x140, 0x141];
// Shifts and rotations of the whole wave, and row broadcasts.
defvar DppWave = [0x130, 0x134, 0x138, 0x13c, 0x142, 0x143];
defvar DppShare = 0x150..0x160;
defvar DppXor = 0x160..0x170;

defvar DppMoves = "llvm.amdgcn.update.dpp llvm.amdgcn.mov.dpp";
def DppGfx8 : Intrinsic<refines = DppMoves, when = !Gfx90a && !Gfx10,
                        properties = [ImmArg<ArgIndex<-4>, DppRows, DppWave>]>;
def DppGfx90a : Intrinsic<refines = DppMoves, when = Gfx90a,
                          properties = [ImmArg<ArgIndex<-4>, DppRows, DppWave, DppShare>]>;
def DppGfx10 : Intrinsic<refines = DppMoves, when = Gfx10,
                         properties = [ImmArg<ArgIndex<-4>, DppRows, DppShare, DppXor>]>;
def DppAny : Intrinsic<refines = DppMoves, needs = Dpp, properties = [
  ImmArg<ArgIndex<-4>, DppRows, DppWave, DppShare, DppXor>, ImmArg<ArgIndex<-3>, 0..16>, ImmArg<ArgIndex<-2>, 0..16>]>;
def Dpp8Lanes : Intrinsic<refines = "llvm.amdgcn.mov.dpp8", properties = [ImmArg<ArgIndex<1>, 0..0x1000000>]>;
def SwizzlePattern : Intrinsic<refines = "llvm.amdgcn.ds.swizzle", properties = [ImmArg<ArgIndex<1>, 0..0x10000>]>;

//===--- Buffers and images ---===//

def LoadChannels : Intrinsic<refines = "llvm.amdgcn.image.load.* llvm.amdgcn.image.msaa.* llvm.amdgcn.image.get*
  llvm.amdgcn.image.sample.* llvm.amdgcn.image.gather4.*", properties = [ImmArg<ArgIndex<0>, 0..16>]>;
def StoreChannels : Intrinsic<refines = "llvm.amdgcn.image.store.*", properties = [ImmArg<ArgIndex<1>, 0..16>]>;

defvar Images = "llvm.amdgcn.image.load.* llvm.amdgcn.image.msaa.* llvm.amdgcn.image.get* llvm.amdgcn.image.sample.*
  llvm.amdgcn.image.gather4.* llvm.amdgcn.image.store.* llvm.amdgcn.image.atomic.*";
def TextureFailure : Intrinsic<refines = Images, properties = [ImmArg<ArgIndex<-2>, bits(3)>]>;

// Bit 31 is "volatile". Below it are glc, slc, dlc, swz and scc, or on GFX12 th, scope, nv and swz.
defvar Buffers = "llvm.amdgcn.raw.* llvm.amdgcn.struct.* llvm.amdgcn.s.buffer.load";
defvar Policy = 0x8000001f;
defvar PolicyGfx12 = 0x8000007f;
def ImagePolicy : Intrinsic<refines = Images, when = !Gfx12, properties = [ImmArg<ArgIndex<-1>, bits(Policy)>]>;
def BufferPolicy : Intrinsic<refines = Buffers, when = !Gfx12, properties = [ImmArg<ArgIndex<-1>, bits(Policy)>]>;
def ImagePolicyGfx12 : Intrinsic<refines = Images, properties = [ImmArg<ArgIndex<-1>, bits(PolicyGfx12)>]>;
def BufferPolicyGfx12 : Intrinsic<refines = Buffers, properties = [ImmArg<ArgIndex<-1>, bits(PolicyGfx12)>]>;
def BufferFormat : Intrinsic<refines = "llvm.amdgcn.*.tbuffer.*", properties = [ImmArg<ArgIndex<-2>, 0..128>]>;

//===--- Exports, interpolation and conversions ---===//

// Colours 0 to 7, depth 8, null 9, positions from 12, primitive 20, dual-source blending 21 and 22, parameters from 32.
defvar Exports = "llvm.amdgcn.exp llvm.amdgcn.exp.compr llvm.amdgcn.exp.row";
def ExportGfx6 : Intrinsic<refines = Exports, when = !Gfx10, properties = [ImmArg<ArgIndex<0>, 0..10, 12..16, 32..64>]>;
def ExportGfx10 : Intrinsic<refines = Exports, when = Gfx10 && !Gfx11,
                            properties = [ImmArg<ArgIndex<0>, 0..10, 12..17, [20], 32..64>]>;
def ExportGfx11 : Intrinsic<refines = Exports, when = Gfx11, properties = [ImmArg<ArgIndex<0>, 0..9, 12..17, 20..23>]>;
def ExportAny : Intrinsic<refines = Exports, properties = [ImmArg<ArgIndex<0>, 0..64>, ImmArg<ArgIndex<1>, 0..16>]>;

def Attributes : Intrinsic<refines = "llvm.amdgcn.interp.mov llvm.amdgcn.interp.p1 llvm.amdgcn.interp.p2
  llvm.amdgcn.lds.param.load", properties = [ImmArg<ArgIndex<-3>, 0..4>, ImmArg<ArgIndex<-2>, 0..64>]>;

def ByteSelect : Intrinsic<refines = "llvm.amdgcn.cvt.f16.*8 llvm.amdgcn.cvt.f32.*8 llvm.amdgcn.cvt.sr.*8.f32",
                           properties = [ImmArg<ArgIndex<-1>, 0..4>]>;

//===--- Who has what ---===//

def SinceGfx7 : Intrinsic<needs = Gfx7, refines = "llvm.amdgcn.s.dcache.inv.vol llvm.amdgcn.buffer.wbinvl1.vol
  llvm.amdgcn.mqsad.u32.u8 llvm.amdgcn.qsad.pk.u16.u8 llvm.amdgcn.ds.gws.sema.release.all">;
def SinceGfx8 : Intrinsic<needs = Gfx8, refines = "llvm.amdgcn.ds.permute llvm.amdgcn.ds.bpermute llvm.amdgcn.perm
  llvm.amdgcn.s.dcache.wb* llvm.amdgcn.s.memrealtime llvm.amdgcn.interp.p1.f16 llvm.amdgcn.interp.p2.f16">;
def SinceGfx10 : Intrinsic<needs = Gfx10, refines = "llvm.amdgcn.permlane16 llvm.amdgcn.permlanex16
  llvm.amdgcn.mov.dpp8 llvm.amdgcn.s.ttracedata.imm llvm.amdgcn.image.msaa.* llvm.amdgcn.image.bvh.*">;
def SinceGfx11 : Intrinsic<needs = Gfx11, refines = "llvm.amdgcn.permlane64 llvm.amdgcn.exp.row llvm.amdgcn.wmma.*
  llvm.amdgcn.interp.inreg.* llvm.amdgcn.lds.param.load llvm.amdgcn.lds.direct.load llvm.amdgcn.s.sendmsg.rtn
  llvm.amdgcn.sudot* llvm.amdgcn.ds.bvh.* llvm.amdgcn.s.wait.event.export.ready">;
def SinceGfx12 : Intrinsic<needs = Gfx12, refines = "llvm.amdgcn.permlane*16.var llvm.amdgcn.swmmac.*
  llvm.amdgcn.s.barrier.* llvm.amdgcn.s.wait.*cnt llvm.amdgcn.s.sleep.var llvm.amdgcn.wave.id llvm.amdgcn.dot4.f32.*
  llvm.amdgcn.global.load.tr* llvm.amdgcn.ds.bpermute.fi.b32 llvm.amdgcn.image.bvh8.*">;
def OnlyGfx1250 : Intrinsic<needs = Gfx1250, refines = "llvm.amdgcn.cluster.load.* llvm.amdgcn.tensor.*
  llvm.amdgcn.cooperative.* llvm.amdgcn.*.load.monitor.* llvm.amdgcn.global.*.async.* llvm.amdgcn.ds.load.tr*
  llvm.amdgcn.permlane.* llvm.amdgcn.tanh">;
def OnlyGfx950 : Intrinsic<needs = Gfx950, refines = "llvm.amdgcn.permlane32.swap llvm.amdgcn.ds.read.tr*
  llvm.amdgcn.mfma.scale.*">;
def Gfx950OrGfx1250 : Intrinsic<needs = Gfx950 || Gfx1250, refines = "llvm.amdgcn.permlane16.swap llvm.amdgcn.bitop3
  llvm.amdgcn.prng.b32 llvm.amdgcn.ashr.pk.* llvm.amdgcn.cvt.scalef32.*">;
def UntilGfx7 : Intrinsic<needs = !Gfx8, refines = "llvm.amdgcn.rcp.legacy llvm.amdgcn.rsq.legacy llvm.amdgcn.log.clamp">;
def UntilGfx10 : Intrinsic<needs = !Gfx11, refines = "llvm.amdgcn.exp.compr llvm.amdgcn.interp.mov llvm.amdgcn.interp.p1
  llvm.amdgcn.interp.p2 llvm.amdgcn.s.memtime llvm.amdgcn.s.memrealtime">;

def WithMatrices : Intrinsic<needs = Matrices, refines = "llvm.amdgcn.mfma.*">;
def WithSparseMatrices : Intrinsic<needs = Gfx940, refines = "llvm.amdgcn.smfmac.*">;
def WithSignedDots : Intrinsic<needs = Dot1 || Gfx11, refines = "llvm.amdgcn.sdot4 llvm.amdgcn.sdot8">;
def WithPairDots : Intrinsic<needs = Dot2, refines = "llvm.amdgcn.sdot2 llvm.amdgcn.udot2">;
def WithUnsignedDots : Intrinsic<needs = Dot7, refines = "llvm.amdgcn.udot4 llvm.amdgcn.udot8">;
def WithFp8 : Intrinsic<needs = Fp8Conversions, refines = "llvm.amdgcn.cvt.f32.*8 llvm.amdgcn.cvt.pk.f32.*8
  llvm.amdgcn.cvt.pk.fp8.f32 llvm.amdgcn.cvt.pk.bf8.f32">;
