FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /built && mkdir /data

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /built/bin/reversi-bot /usr/local/bin/
COPY --from=build --chown=nonroot:nonroot /data /data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/reversi-bot"]
