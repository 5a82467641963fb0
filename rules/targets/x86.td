def : Triple<"x86_64 i386">;
