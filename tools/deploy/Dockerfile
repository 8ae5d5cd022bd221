# From the project's root: docker build -f tools/deploy/Dockerfile -t mikla-server .
FROM rust:1.95-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /mikla
COPY . .
RUN cargo build --locked --release -p mikla-server

FROM debian:bookworm-slim
RUN useradd --system mikla && install -d -o mikla /data
COPY --from=build /mikla/target/release/mikla-server /usr/local/bin/
USER mikla
WORKDIR /data
VOLUME /data
ENV MIKLA_LISTEN=0.0.0.0:7878
EXPOSE 7878
ENTRYPOINT ["mikla-server"]
