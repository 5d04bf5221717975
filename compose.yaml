# A server with its own certificate. docs/hosts/server.md says what to put into .env.
name: grasshopper

services:
  grasshopper:
    build: .
    init: true
    restart: unless-stopped
    environment:
      GRASSHOPPER_PUBLIC_URL: https://${GRASSHOPPER_NAME:?Put GRASSHOPPER_NAME=cards.example.org into .env}/
      GRASSHOPPER_PASSPHRASE: ${GRASSHOPPER_PASSPHRASE:-}
      GRASSHOPPER_BACKUPS: /data/backups
      # No port is published, so only Caddy comes from these networks.
      GRASSHOPPER_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - games:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [grasshopper]
    environment:
      GRASSHOPPER_NAME: ${GRASSHOPPER_NAME}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

volumes:
  games:
  certificates:
