"""Anthropic's Messages API and OpenAI's Chat Completions, after their SDKs. It says what a test tells it."""

from standin import Reply, Service, serve

KEY = "model-test-key"


def failure(status, message):
    return Reply(status, {"type": "error", "error": {"type": "invalid_request_error", "message": message}})


class LanguageModel(Service):
    def control_say(self, text, whole=True):
        self.text, self.whole = text, whole

    def message(self, request):
        body = request.json()
        if "anthropic-version" not in request.headers or not {"model", "max_tokens", "messages"} <= set(body):
            return failure(400, "A field is required.")
        if any(message["role"] == "system" for message in body["messages"]):
            return failure(400, "Unexpected role.")
        content = [{"type": "thinking", "thinking": "Let me see."}, {"type": "text", "text": self.text}]
        return Reply(
            200,
            {
                "type": "message",
                "content": content,
                "stop_reason": "end_turn" if self.whole else "max_tokens",
            },
        )

    def completion(self, request):
        if set(request.json()) != {"model", "messages"}:
            return failure(400, "Unsupported parameter.")
        message = {"role": "assistant", "content": self.text}
        return Reply(
            200, {"choices": [{"message": message, "finish_reason": "stop" if self.whole else "length"}]}
        )

    def handle(self, request):
        header, value = (
            ("x-api-key", KEY)
            if "anthropic-version" in request.headers
            else ("authorization", f"Bearer {KEY}")
        )
        if request.headers.get(header) != value:
            return failure(401, f"Incorrect API key provided: {request.headers.get(header)}")
        match request.method, request.path:
            case "GET", "/v1/models":
                return Reply(200, {"data": []})
            case "POST", "/v1/messages":
                return self.message(request)
            case "POST", "/v1/chat/completions":
                return self.completion(request)
        return failure(404, "Not found")


serve(LanguageModel())
