# The full image has the compiler that better-sqlite3 needs when no prebuilt binary fits.
FROM node:24-bookworm AS build
WORKDIR /vrai
COPY . .
RUN npm ci && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /vrai
COPY --from=build /vrai/package.json /vrai/agentcard.schema.json ./
COPY --from=build /vrai/node_modules node_modules
COPY --from=build /vrai/server server
RUN ln -s /vrai/server/bin/vrai-server.js /usr/local/bin/vrai-server && install -d -o node -m 700 /data /backups

ENV NODE_ENV=production HOST=0.0.0.0 VRAI_DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 8787
HEALTHCHECK CMD ["node", "-e", "fetch(`http://localhost:${process.env.PORT?.trim() || 8787}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["vrai-server", "serve"]
