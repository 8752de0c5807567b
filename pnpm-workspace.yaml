packages:
  - packages/*
  - apps/*
  - examples
  - bench
  - releases
ignoredBuiltDependencies:
  - "@prisma/engines"
  - esbuild
  - prisma
  - sharp
