// Intrinsics that are not selected as they stand, and traps.

def G_TRAP, G_DEBUGTRAP : Rules {
  custom trap;
}
// No trap has a number.
def G_UBSANTRAP : Rules {
  lower (_) => G_TRAP();
}
def G_READCYCLECOUNTER, G_READSTEADYCOUNTER : Rules {
  legal for [s64];
}

def int_amdgcn_if, int_amdgcn_else, int_amdgcn_loop : Rules {
  custom masked_branch;
}

//===--- Preloaded arguments ---===//

def int_amdgcn_workitem_id_x, int_amdgcn_workitem_id_y, int_amdgcn_workitem_id_z : Rules {
  custom work_item_id;
}
def int_amdgcn_workgroup_id_x, int_amdgcn_workgroup_id_y, int_amdgcn_workgroup_id_z, int_amdgcn_dispatch_ptr,
    int_amdgcn_dispatch_id, int_amdgcn_queue_ptr, int_amdgcn_kernarg_segment_ptr, int_amdgcn_implicitarg_ptr,
    int_amdgcn_implicit_buffer_ptr, int_amdgcn_lds_kernel_id, int_amdgcn_wave_id, int_amdgcn_wavefrontsize : Rules {
  custom preloaded;
}
def "llvm.r600.read.*" : Rules {
  custom grid_size;
}
def int_amdgcn_is_shared, int_amdgcn_is_private : Rules {
  custom is_in_segment;
}
def int_amdgcn_addrspacecast_nonnull : Rules {
  custom cast_address;
}

//===--- Arithmetic ---===//

def G_AMDGPU_FMED3 : Pseudo<1, 3>;
def int_amdgcn_fmed3 : Rules {
  custom median;
}
def int_amdgcn_rsq_clamp : Rules {
  custom clamped_rsq if Gfx8;
}
def int_amdgcn_fdiv_fast : Rules {
  custom divide_fast;
}

//===--- Lanes ---===//

def int_amdgcn_readlane, int_amdgcn_readfirstlane, int_amdgcn_writelane, int_amdgcn_permlane16, int_amdgcn_permlanex16,
    int_amdgcn_permlane64, int_amdgcn_set_inactive, int_amdgcn_set_inactive_chain_arg, int_amdgcn_mov_dpp8,
    int_amdgcn_update_dpp : Rules {
  custom by_words if type0.bits != 32 || !has_class(type0);
}

//===--- Buffers and images ---===//

def int_amdgcn_make_buffer_rsrc : Rules {
  custom make_resource if !Gfx1250;
  unsupported "the resource format of GFX12.5 is not supported";
}
def int_amdgcn_s_buffer_load : Rules {
  custom scalar_buffer_load;
}
def "llvm.amdgcn.raw.*", "llvm.amdgcn.struct.*" : Rules {
  custom buffer_access;
}
def "llvm.amdgcn.image.bvh*" : Rules {
  unsupported "ray tracing is not supported";
}
def "llvm.amdgcn.image.*" : Rules {
  custom image_access;
}

// The index of a sparse matrix fills a register.
defvar is_narrow_index(matrix: type, index: type) = matrix.is_fixed && index.is_scalar && index.bits < 32;
foreach op = [int_amdgcn_swmmac_bf16_16x16x32_bf16, int_amdgcn_swmmac_f16_16x16x32_f16, int_amdgcn_swmmac_f32_16x16x32_bf16,
    int_amdgcn_swmmac_f32_16x16x32_bf8_bf8, int_amdgcn_swmmac_f32_16x16x32_bf8_fp8, int_amdgcn_swmmac_f32_16x16x32_f16,
    int_amdgcn_swmmac_f32_16x16x32_fp8_bf8, int_amdgcn_swmmac_f32_16x16x32_fp8_fp8] in {
  def op : Rules { lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type); }
}
foreach op = [int_amdgcn_swmmac_i32_16x16x32_iu4, int_amdgcn_swmmac_i32_16x16x32_iu8, int_amdgcn_swmmac_i32_16x16x64_iu4] in {
  def op : Rules { lower (sa, a, sb, b, c, index, clamp) => op<type0>(sa, a, sb, b, c, G_ANYEXT<s32>(index), clamp) if is_narrow_index(type0, index.type); }
}
foreach op = [int_amdgcn_swmmac_bf16_16x16x64_bf16, int_amdgcn_swmmac_bf16f32_16x16x64_bf16, int_amdgcn_swmmac_f16_16x16x64_f16,
    int_amdgcn_swmmac_f32_16x16x64_bf16, int_amdgcn_swmmac_f32_16x16x64_f16] in {
  def op : Rules { lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, c, G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type); }
}

// Every other intrinsic is selected as it stands.
def "llvm.amdgcn.*" : Rules {
  custom declared_call;
}
