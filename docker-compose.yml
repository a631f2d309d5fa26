# Copy .env.example to .env and fill it in. See docs/deployment.md.
x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  # Unlike the default, this driver rotates its files, so logs cannot fill the disk.
  logging: { driver: local }

x-web-image: &web-image
  <<: *service
  build: { context: ., target: web }
  init: true
  cap_drop: [ALL]
  environment:
    DATABASE_URL: postgresql://lithoface@postgres/lithoface
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Choose a database password}
    REDIS_URL: redis://:${REDIS_PASSWORD:-}@redis
    LITHOFACE_URL: ${LITHOFACE_URL:-http://localhost:8000}
    # These pass on from .env where they are set.
    LITHOFACE_SECRET_KEY:
    LITHOFACE_S3_ENDPOINT:
    LITHOFACE_S3_BUCKET:
    LITHOFACE_S3_ACCESS_KEY:
    LITHOFACE_S3_SECRET_KEY:
    LITHOFACE_S3_REGION:
    LITHOFACE_OIDC_ISSUER:
    LITHOFACE_OIDC_CLIENT_ID:
    LITHOFACE_OIDC_CLIENT_SECRET:
    LITHOFACE_OIDC_NAME:
    LITHOFACE_SMTP_HOST:
    LITHOFACE_SMTP_PORT:
    LITHOFACE_SMTP_SECURITY:
    LITHOFACE_SMTP_USER:
    LITHOFACE_SMTP_PASSWORD:
    LITHOFACE_MAIL_FROM:
    LITHOFACE_ENCODER:
    LITHOFACE_WEIGHTS:
    LITHOFACE_YOLO_WEIGHTS:
    LITHOFACE_LOG_FORMAT:
    LITHOFACE_LOG_LEVEL:
    SSL_CERT_FILE: &authorities ${LITHOFACE_AUTHORITIES:-/etc/ssl/certs/ca-certificates.crt}
    REQUESTS_CA_BUNDLE: *authorities
  volumes:
    - data:/data
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-worker-image: &worker-image
  <<: *web-image
  build: { context: ., target: worker }

x-check: &check { interval: 30s, timeout: 20s, retries: 3, start_period: 60s }

services:
  postgres:
    <<: *service
    # Another major version cannot open this volume. Move to one through a backup.
    image: postgres:15
    user: postgres
    shm_size: 256mb
    environment:
      POSTGRES_USER: lithoface
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck: { test: [CMD, pg_isready, --host=127.0.0.1, --username=lithoface], interval: 5s, retries: 20 }

  redis:
    <<: *service
    image: redis:7
    user: redis
    # It keeps nothing: the database holds the jobs, and the scheduler sends them again.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:-}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:-}
    healthcheck: { test: [CMD, redis-cli, -e, ping], interval: 5s, retries: 20 }

  migrate:
    <<: *web-image
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *web-image
    command: [serve, --host=0.0.0.0, --no-workers]
    ports:
      - ${LITHOFACE_LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      <<: *check
      test: [CMD, python, -c, "import http.client as h; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]

  proxy:
    <<: *service
    build: { context: ., target: proxy }
    command: [caddy, run, --config, /etc/caddy/Caddyfile]
    environment:
      LITHOFACE_HOST: ${LITHOFACE_HOST:-localhost}
      LITHOFACE_CERTIFICATE: ${LITHOFACE_CERTIFICATE:-internal}
    ports:
      - ${LITHOFACE_HTTPS_LISTEN:-127.0.0.1:8443}:8443
    volumes:
      - certificates:/data
    depends_on: [web]
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]

  scheduler:
    <<: *web-image
    command: [scheduler]
    healthcheck: { <<: *check, test: [CMD, lithoface, healthcheck, scheduler] }

  drafts:
    <<: *worker-image
    command: [worker, drafts]
    healthcheck: { <<: *check, test: [CMD, lithoface, healthcheck, drafts] }

  training: &training
    <<: *worker-image
    command: [worker, training]
    healthcheck: { <<: *check, test: [CMD, lithoface, healthcheck, training] }
    deploy:
      replicas: ${LITHOFACE_CPU_TRAINERS:-1}

  training-gpu:
    <<: *training
    profiles: [gpu]
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: 1, capabilities: [gpu] }

  mail:
    <<: *web-image
    command: [worker, mail]
    healthcheck: { <<: *check, test: [CMD, lithoface, healthcheck, mail] }

  model3d:
    <<: *web-image
    command: [worker, model3d]
    healthcheck: { <<: *check, test: [CMD, lithoface, healthcheck, model3d] }

  exchange:
    <<: *web-image
    command: [worker, exchange]
    healthcheck: { <<: *check, test: [CMD, lithoface, healthcheck, exchange] }

  watch:
    <<: *web-image
    profiles: [watch]
    command: [watch, /incoming, "--mine=${LITHOFACE_WATCH_MINE:-}"]
    volumes:
      - data:/data
      - ${LITHOFACE_WATCH_FOLDER:-./incoming}:/incoming:ro
    # A network share that has gone away fails this.
    healthcheck: { <<: *check, test: [CMD, test, -r, /incoming] }

volumes:
  data:
  postgres:
  certificates:
