FROM node:26-trixie-slim AS wheel
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv && python3 -m venv /opt/build
COPY . /source
# The wheel is pure Python, so this image's older Python can pack it.
RUN /opt/build/bin/pip wheel --no-deps --ignore-requires-python --wheel-dir /wheel /source

FROM python:3.14-slim-trixie AS base
RUN useradd --uid 1000 --create-home lithoface && install -d -o lithoface /data
COPY --from=wheel /wheel /wheel
COPY constraints.txt /wheel/
ENV LITHOFACE_DATA=/data HF_HOME=/data/hub PIP_NO_CACHE_DIR=1 PIP_CONSTRAINT=/wheel/constraints.txt
ENTRYPOINT ["lithoface"]

# No torch. It also runs the scheduler and the workers that load no model.
FROM base AS web
RUN pip install /wheel/*.whl
USER lithoface

FROM caddy:2 AS proxy
RUN adduser -D -u 1000 lithoface && chown -R lithoface /data /config
COPY --chown=lithoface deployment/Caddyfile /etc/caddy/Caddyfile
USER lithoface

# torch's Linux wheel brings its own CUDA libraries; the host needs only the driver.
FROM base AS worker
RUN pip install "$(echo /wheel/*.whl)[ml]"
USER lithoface
