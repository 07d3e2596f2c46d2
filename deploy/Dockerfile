FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY .cargo .cargo
COPY Cargo.toml Cargo.lock LICENSE ./
COPY migrations migrations
COPY crates crates
RUN cargo build --release --locked --package sprouts

# The certificate authorities and SQLite are in the binary, so the image needs no packages.
FROM debian:bookworm-slim AS base
RUN groupadd --gid 10001 sprouts \
    && useradd --uid 10001 --gid sprouts --home-dir /data --shell /usr/sbin/nologin sprouts \
    && install --directory --owner sprouts --group sprouts --mode 700 /data
COPY --from=build /src/target/release/sprouts /usr/local/bin/sprouts

FROM base AS sandbox
RUN apt-get update \
    && apt-get install --yes --no-install-recommends chasquid dovecot-imapd dovecot-lmtpd openssl \
    && rm -rf /var/lib/apt/lists/*
COPY crates/mail-rig/conf /opt/sprouts/crates/mail-rig/conf
COPY deploy/sandbox /opt/sprouts/deploy/sandbox
USER 10001:10001
ENV SANDBOX_LISTEN=0.0.0.0
ENTRYPOINT ["/opt/sprouts/deploy/sandbox/run"]
CMD ["sprouts"]

FROM base AS referee
USER 10001:10001
WORKDIR /data
ENV SPROUTS_DATABASE=/data/sprouts.db
HEALTHCHECK --interval=1m --timeout=20s --start-period=1m CMD ["sprouts", "health"]
ENTRYPOINT ["sprouts"]
CMD ["serve"]
