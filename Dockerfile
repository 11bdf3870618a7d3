ARG NODE_IMAGE=node:26-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY scripts scripts
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM ${NODE_IMAGE}
WORKDIR /app
COPY LICENSE package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
# The flag keeps SIGUSR1 from opening a debugger while Node itself is starting. Node 20 would refuse it.
RUN if node --disable-sigusr1 --eval '' 2>/dev/null; then flag=--disable-sigusr1; fi; \
    echo "exec node $flag /app/dist/stowage.js \"\$@\"" >stowage.sh
# A number, so that the kubelet can verify runAsNonRoot.
USER 1000:1000
ENTRYPOINT ["/bin/sh", "/app/stowage.sh"]
