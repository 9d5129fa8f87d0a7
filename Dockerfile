FROM rust:1-trixie AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --profile dist --path . --root /built && mkdir /data

FROM node:22-slim AS sdk
RUN npm install --prefix /sdk --ignore-scripts @discord/embedded-app-sdk@2.5

FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /built/bin/reversi-bot /usr/local/bin/
COPY --from=build --chown=nonroot:nonroot /data /data
COPY --from=sdk /sdk/node_modules/@discord/embedded-app-sdk /opt/activity-sdk
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/reversi-bot"]
