export const files = {
  "data-folder.unwritable": ({ folder, why }: { folder: string; why: string }) =>
    `${folder}: the data folder cannot be written: ${why}.\n  Choose another with --data DIR.`,
  "suite-file.no-case": ({ file, hints }: { file: string; hints: string[] }) =>
    [`${file}: no case was found.`, ...hints].join("\n  "),
  "suite-file.remark": ({ place, text, cause }: { place: string; text: string; cause: string }) =>
    `${place}${text && ` (${text})`}: ${cause}`,
  "suite-file.see-formats": "docs/import.md shows how cases are laid out in each format.",
  "suite-file.map-columns": ({ header }: { header: string }) =>
    `Say what the columns hold, as in --column "${header}=steps".`,
  "suite-file.unreadable": ({ file, why }: { file: string; why: string }) =>
    `${file}: cannot be read: ${why}.\n  Check the path and its permissions.`,
  "suite-file.folder": ({ file, pattern }: { file: string; pattern: string }) =>
    `${file}: this is a folder.\n  Name the suite files in it: ${pattern}`,
  "suite-file.too-large": ({ file, most }: { file: string; most: number }) =>
    `${file}: a suite may be at most ${most.toLocaleString("en")} bytes.\n  Split it into several files.`,
  "memory-file.invalid": ({ file, why }: { file: string; why: string }) =>
    `${file}: ${why}\n  It holds "notes:" and "lessons:", each a list of { app, activity, text }.`,
  "video.install-ffmpeg":
    "Install it with `apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`, or set TAPPROOF_FFMPEG to its path.",
  "video.no-ffmpeg": ({ remedy }: { remedy: string }) =>
    `A video needs ffmpeg, which was not found.\n  ${remedy}`,
  "video.no-libx264": ({ remedy }: { remedy: string }) =>
    `A video needs an ffmpeg with libx264, which this one lacks.\n  ${remedy}`,
  "video.failed": ({ detail }: { detail: string }) => `ffmpeg could not make the video: ${detail}`,
  "baseline-file.unreadable": ({ file, why }: { file: string; why: string }) => `${file}: ${why}.`,
  "baseline.how-to-approve": ({ picture, suite, name }: { picture: string; suite: string; name: string }) =>
    `Look at ${picture}. If it is right: tapproof baselines ${suite} --approve ${name}`,
  "trial.look-only": "The trial screen can only be looked at.",
  "ocr.failed": ({ detail }: { detail: string }) =>
    `The picture could not be read (${detail}). Run the case again.`,
  "trial.image-refused":
    "It refused the image, so it cannot see icons, colours or canvases. Choose a vision model, or set its text-only option.",
  "trial.several-tries": ({ tries }: { tries: number }) =>
    `It needed ${tries} tries to give a usable answer. Expect errors in free-form steps, or choose a stronger model.`,
  "report.on-device": ({ device, title }: { device: string; title: string }) => `On ${device}: ${title}`,
  "report.setup": "(setup) ",
  "report.teardown": "(teardown) ",
  "system.error": ({ text }: { name: string; text: string }) => text,
  "yaml.key-repeated": ({ line }: { line: number }) => `A key is repeated at line ${line}`,
};
