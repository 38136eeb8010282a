"""Holds a stand-in to its vendor's OpenAPI document, where a test has one to give.

A request must be one that the document describes. A reply may leave fields out, but may not make any up.
"""

import json
import re

from standin import Reply, Service

TYPES = {"object": dict, "array": list, "string": str, "integer": int, "number": int | float, "boolean": bool}


class Described(Service):
    def __init__(self, document="", base=""):
        super().__init__()
        self.base = base
        self.document = None
        if document:
            with open(document) as file:
                self.document = json.load(file)

    def respond(self, request):
        raise NotImplementedError

    def handle(self, request):
        with self.lock:
            operation = self.document and self.check_request(request)
            reply = self.respond(request)
        if operation and reply.status < 300:
            content = self.follow(operation["responses"][str(reply.status)]).get("content", {})
            self.check(reply.body, content.get("application/json", {}).get("schema", {}), "reply")
        return reply

    def follow(self, node):
        while "$ref" in node:
            target = self.document
            for part in node["$ref"].split("/")[1:]:
                target = target[part]
            node = target
        return node

    def check_request(self, request):
        path = request.path.removeprefix(self.base)
        for template in sorted(self.document["paths"], key=lambda one: (one.count("{"), -len(one))):
            operation = self.document["paths"][template].get(request.method.lower())
            if operation and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template.replace("{ref}", ".+")), path):
                names = {self.follow(parameter)["name"] for parameter in operation.get("parameters", [])}
                assert set(request.query) <= names, f"{template} takes no {set(request.query) - names}"
                if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                    self.check(request.json(), body["schema"], "request")
                return operation
        raise Reply(599, f"The document has no {request.method} {path}")

    def check(self, value, schema, place):
        schema = self.follow(schema)
        for part in schema.get("allOf", []):
            self.check(value, part, place)
        if value is None:
            return
        assert isinstance(value, TYPES.get(schema.get("type"), object)), f"{place} is no {schema['type']}"
        assert value in schema.get("enum", [value]), f"{place} cannot be {value}"
        if isinstance(value, list):
            for item in value:
                self.check(item, schema.get("items", {}), place + "[]")
        if isinstance(value, dict) and "properties" in schema:
            assert place != "request" or set(schema.get("required", [])) <= set(value), "a field is lacking"
            for name, member in value.items():
                assert name in schema["properties"], f"{place} has no field {name}"
                self.check(member, schema["properties"][name], f"{place}.{name}")
