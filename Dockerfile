FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
# The build fetches Node by itself, for the web app.
RUN python -m venv /opt/grasshopper \
 && /opt/grasshopper/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres,push]"

FROM python:3.13-slim
COPY --from=build /opt/grasshopper /opt/grasshopper
RUN useradd --uid 10001 --home-dir /data --no-create-home grasshopper \
 && install -d -o grasshopper -g grasshopper /data /var/cache/grasshopper
USER 10001
ENV PATH=/opt/grasshopper/bin:$PATH \
    XDG_CACHE_HOME=/var/cache \
    GRASSHOPPER_DATA=/data \
    GRASSHOPPER_HOST=0.0.0.0 \
    GRASSHOPPER_PORT=8420
# Compiled now, so that no player waits: the kernel, and the engine for playing offline.
RUN python -m grasshopper.coach.warming \
 && python -c "from grasshopper.site import engine; engine.folder()"
VOLUME /data
EXPOSE 8420
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['GRASSHOPPER_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["grasshopper", "serve"]
