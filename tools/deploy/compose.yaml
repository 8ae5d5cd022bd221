# Two nodes on PostgreSQL, behind Caddy, which gets the certificate. See docs/cluster.md.
name: mikla

x-node: &node
  build:
    context: ../..
    dockerfile: tools/deploy/Dockerfile
  environment:
    MIKLA_DATABASE: postgres://mikla@database/mikla
    PGPASSWORD: ${MIKLA_PASSWORD:?set MIKLA_PASSWORD to a new password for the database}
    MIKLA_PROXIES: 1
  depends_on:
    database:
      condition: service_healthy
  ulimits:
    nofile: 65536
  restart: unless-stopped

services:
  first: *node
  second: *node

  database:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: mikla
      POSTGRES_PASSWORD: ${MIKLA_PASSWORD}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username mikla
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      MIKLA_HOST: ${MIKLA_HOST:?set MIKLA_HOST to the name that points at this machine}
      MIKLA_NODES: first:7878 second:7878
    ports:
      - 80:80
      - 443:443
    ulimits:
      nofile: 131072
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  database:
  certificates:
