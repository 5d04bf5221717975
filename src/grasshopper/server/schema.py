"""`python -m grasshopper.server.schema` prints the OpenAPI schema, from which the browser's types come."""

import json

from grasshopper.server.app import create_app

if __name__ == "__main__":
    print(json.dumps(create_app().openapi()))
