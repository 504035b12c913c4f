address: games@example.org
staff: [staff@example.org]
