# Three nodes behind a load balancer, on port 3000.
name: parlor

services:
  node:
    build: ..
    deploy:
      replicas: 3
    environment:
      PARLOR_DATABASE_URL: postgres://parlor@postgres/parlor
      # Not in the URL, where it would have to be percent-encoded.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
      PARLOR_NATS_URL: nats://nats:4222
      PARLOR_PUBLIC_URL: ${PARLOR_PUBLIC_URL:?give the address that phones will use}
      # Docker's own networks. Only the balancer can reach a node.
      PARLOR_TRUSTED_PROXY: 172.16.0.0/12,192.168.0.0/16
    volumes:
      - files:/data
    depends_on:
      postgres:
        condition: service_healthy
      nats:
        condition: service_started
    restart: unless-stopped

  balancer:
    image: caddy:2
    ports:
      - "3000:3000"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "parlor"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  nats:
    image: nats:2
    restart: unless-stopped

volumes:
  files:
  postgres:
