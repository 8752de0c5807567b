FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# The app keeps the versions of the lockfile, without the build tools.
RUN node scripts/set-up.mjs web \
  && mkdir /app \
  && cp -r package.json pnpm-lock.yaml dist /app \
  && cd /app \
  && npx -y "$(node -p 'require("./package.json").packageManager')" install --prod --frozen-lockfile --ignore-scripts

FROM node:22-bookworm-slim
# Without the fonts, Chinese pages are photographed as empty boxes. tini reaps the browser's children.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates chromium ffmpeg fonts-noto-cjk fonts-noto-color-emoji tini \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /app /app
RUN ln -s /app/dist/tapproof.js /usr/local/bin/tapproof && install -d -o node -g node /data

USER node
# Every command's default data folder is then in the volume.
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production
EXPOSE 7400
# Recovery and migrations take as long as they take. The start period ends at the first answer.
HEALTHCHECK --interval=15s --timeout=10s --start-period=168h \
  CMD ["node", "-e", "fetch('http://127.0.0.1:7400/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "tapproof"]
CMD ["serve", "--host", "0.0.0.0"]
