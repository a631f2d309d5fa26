# Opens PostgreSQL and Redis to workers on other machines. See docs/deployment.md.
services:
  postgres:
    ports:
      - ${LITHOFACE_WORKERS_LISTEN:?Give this machine's address on the workers' network}:5432:5432
  redis:
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Choose a password for Redis}
    ports:
      - ${LITHOFACE_WORKERS_LISTEN}:6379:6379
