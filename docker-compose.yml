# Needs POSTGRES_PASSWORD, in the environment or in .env. See docs/administration.md.
x-lithoface: &lithoface
  environment:
    DATABASE_URL: postgresql://lithoface@postgres/lithoface
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Choose a database password}
    REDIS_URL: redis://redis
    LITHOFACE_URL: ${LITHOFACE_URL:-http://localhost:8000}
    LITHOFACE_SMTP_HOST: ${LITHOFACE_SMTP_HOST:-}
    LITHOFACE_SMTP_PORT: ${LITHOFACE_SMTP_PORT:-}
    LITHOFACE_SMTP_SECURITY: ${LITHOFACE_SMTP_SECURITY:-}
    LITHOFACE_SMTP_USER: ${LITHOFACE_SMTP_USER:-}
    LITHOFACE_SMTP_PASSWORD: ${LITHOFACE_SMTP_PASSWORD:-}
    LITHOFACE_MAIL_FROM: ${LITHOFACE_MAIL_FROM:-}
    LITHOFACE_WEIGHTS: ${LITHOFACE_WEIGHTS:-}
    LITHOFACE_YOLO_WEIGHTS: ${LITHOFACE_YOLO_WEIGHTS:-}
  volumes:
    - data:/data
  restart: unless-stopped
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: lithoface
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck: { test: [CMD, pg_isready, --host=127.0.0.1, --username=lithoface], interval: 5s, retries: 20 }
    restart: unless-stopped

  redis:
    image: redis:7
    healthcheck: { test: [CMD, redis-cli, ping], interval: 5s, retries: 20 }
    restart: unless-stopped

  migrate:
    <<: *lithoface
    build: { context: ., target: web }
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *lithoface
    build: { context: ., target: web }
    command: [serve, --host=0.0.0.0, --no-workers]
    ports:
      - ${LITHOFACE_LISTEN:-127.0.0.1:8000}:8000

  drafts:
    <<: *lithoface
    build: { context: ., target: worker }
    command: [worker, drafts]

  mail:
    <<: *lithoface
    build: { context: ., target: web }
    command: [worker, mail]

  training:
    <<: *lithoface
    build: { context: ., target: worker }
    command: [worker, training]
    # On a host with no NVIDIA GPU, delete this block.
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: 1, capabilities: [gpu] }

volumes:
  data:
  postgres:
