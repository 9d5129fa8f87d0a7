FROM rust:1-trixie AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --profile dist --path . --root /built && mkdir /data

FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /built/bin/reversi-bot /usr/local/bin/
COPY --from=build --chown=nonroot:nonroot /data /data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/reversi-bot"]
