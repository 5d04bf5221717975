"""`python -m grasshopper.server.schema` prints the OpenAPI schema, from which the browser's types come."""

import json

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from grasshopper.server.wire import answers, requests, view

if __name__ == "__main__":
    models = [
        each
        for module in (answers, requests, view)
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, BaseModel) and each.__module__ == module.__name__
    ]
    found = models_json_schema(
        [(m, "validation") for m in models], ref_template="#/components/schemas/{model}"
    )
    info = {"title": "Grasshopper", "version": "1"}
    print(
        json.dumps(
            {"openapi": "3.1.0", "info": info, "paths": {}, "components": {"schemas": found[1]["$defs"]}}
        )
    )
