def : Triple<"amdgcn">;
