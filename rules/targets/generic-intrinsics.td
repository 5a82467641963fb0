// The intrinsics of no target that have no generic opcode and no default lowering. llc's translator either removes
// one or leaves it as a call, which a selector takes only if it was written for it.

defvar GenericIntrinsics = [
  "llvm.addressofreturnaddress", "llvm.adjust.trampoline", "llvm.alloc.token.id", "llvm.allow.*", "llvm.arithmetic.fence",
  "llvm.asan.*",
  "llvm.call.preallocated.*", "llvm.callbr.*", "llvm.clear_cache", "llvm.codeview.*", "llvm.convert.*",
  "llvm.coro.*", "llvm.eh.*", "llvm.experimental.*", "llvm.frameaddress", "llvm.gcread", "llvm.gcroot", "llvm.gcwrite",
  "llvm.get.dynamic.area.offset", "llvm.hwasan.*", "llvm.icall.*", "llvm.init.trampoline",
  "llvm.instrprof.*", "llvm.load.relative", "llvm.localaddress", "llvm.localrecover", "llvm.loop.*", "llvm.matrix.*",
  "llvm.memcpy.element.*", "llvm.memmove.element.*", "llvm.memset.element.*", "llvm.objc.*", "llvm.pcmarker",
  "llvm.preserve.*", "llvm.protected.field.ptr", "llvm.pseudoprobe", "llvm.ptrauth.*", "llvm.public.type.test",
  "llvm.returnaddress", "llvm.seh.*", "llvm.set.loop.iterations", "llvm.sincospi", "llvm.sponentry", "llvm.stackaddress",
  "llvm.start.loop.iterations", "llvm.swift.*", "llvm.test.*", "llvm.thread.pointer", "llvm.type.*", "llvm.va_copy",
  "llvm.xray.*",
];

class NotSelected : Rules {
  unsupported "no lowering is known for this intrinsic, and LLVM's selector does not take it";
}

// These have one.
def "llvm.experimental.vp.*", "llvm.experimental.constrained.*", "llvm.experimental.cttz.elts",
    "llvm.experimental.get.vector.length", "llvm.experimental.vector.partial.reduce.add" : Rules {
  lower;
}

// They pass through, as in llc, whose selector leaves the function to SelectionDAG.
def "llvm.experimental.stackmap", "llvm.experimental.patchpoint*" : Rules {
  legal;
}
