# Vrai on PostgreSQL. docs/self-hosting.md shows how to make the .env file that holds the three secrets.
services:
  vrai:
    build: .
    env_file: .env
    environment:
      VRAI_DATABASE_URL: postgresql://vrai:${POSTGRES_PASSWORD:?set it in .env}@postgres/vrai
    ports: ['127.0.0.1:8787:8787']
    volumes: ['backups:/backups']
    depends_on:
      postgres: { condition: service_healthy }
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: vrai
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'vrai']
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  backups:
  postgres:
