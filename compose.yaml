services:
  bot:
    build: .
    env_file: .env
    environment:
      DATA_DIR: /data
      BACKUP_DIR: /backups
    volumes:
      - data:/data
      - backups:/backups # better still, a folder on another disk that user 10001 owns
    # Safe in a crash loop: the bot paces its own logins.
    restart: unless-stopped
    stop_grace_period: 20s
    read_only: true
    tmpfs: [/tmp]
    logging:
      options: { max-size: 10m, max-file: "3" }

volumes:
  data:
  backups:
