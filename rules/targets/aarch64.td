def : Triple<"aarch64 arm64">;
