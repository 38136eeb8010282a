"""AWS Cost Explorer. botocore checks each request's signature, and its shape against AWS's own model."""

import datetime
import re
from decimal import Decimal

import botocore.session
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from botocore.validate import ParamValidator
from standin import Reply, Service, serve

KEYS = Credentials("AKIDSTANDIN", "stand-in/secret+key", "stand-in-session")
GROUPS_IN_A_PAGE = 70


def fault(kind, message):
    return Reply(400, {"__type": kind, "Message": message})


def days_of(period):
    first, end = (datetime.date.fromisoformat(period[edge]) for edge in ("Start", "End"))
    return [first + datetime.timedelta(number) for number in range((end - first).days)]


def period_of(day):
    return {"Start": str(day), "End": str(day + datetime.timedelta(1))}


class CostExplorer(Service):
    def __init__(self):
        super().__init__()
        self.model = botocore.session.Session().get_service_model("ce")
        self.services, self.today = {}, None

    def control_open(self, services, today):
        """What each service costs on the first of a month. It costs a little more on each later day."""
        self.services, self.today = services, datetime.date.fromisoformat(today)

    def control_total(self, period):
        return str(sum(self.cost(service, day) for service in self.services for day in days_of(period)))

    def cost(self, service, day):
        # Today is not billed yet, and yesterday only in part.
        share = min(max((self.today - day).days, 0), 2) / Decimal(2)
        return (Decimal(self.services[service]) + Decimal("0.0033333333") * day.day) * share

    def authorize(self, request):
        given = re.fullmatch(
            r"AWS4-HMAC-SHA256 Credential=(\S+), SignedHeaders=(\S+), Signature=(\w+)",
            request.headers.get("authorization", ""),
        )
        stamp = request.headers.get("x-amz-date", "")
        if not given or request.headers.get("x-amz-security-token") != KEYS.token:
            raise fault(
                "UnrecognizedClientException", "The security token included in the request is invalid."
            )
        names = given[2].split(";")
        signed = AWSRequest(
            request.method,
            f"http://{request.headers['host']}{request.target}",
            {name: request.headers[name] for name in names},
            request.body,
        )
        signed.context["timestamp"] = stamp
        signer = SigV4Auth(KEYS, "ce", "us-east-1")
        signature = signer.signature(signer.string_to_sign(signed, signer.canonical_request(signed)), signed)
        age = datetime.datetime.now(datetime.UTC) - datetime.datetime.fromisoformat(stamp)
        covers_all = {"host", *(name for name in request.headers if name.startswith("x-amz-"))} <= set(names)
        if (
            (given[1], given[3]) != (signer.scope(signed), signature)
            or not covers_all
            or abs(age.total_seconds()) > 300
        ):
            raise fault("InvalidSignatureException", "The request signature we calculated does not match.")

    def costs(self, body):
        groups = [(day, service) for day in days_of(body["TimePeriod"]) for service in self.services]
        first = int(body.get("NextPageToken", "0").removesuffix("=="))
        results = {}
        for day, service in groups[first : first + GROUPS_IN_A_PAGE]:
            amount = {"Amount": str(self.cost(service, day)), "Unit": "USD"}
            result = results.setdefault(
                day, {"TimePeriod": period_of(day), "Total": {}, "Groups": [], "Estimated": True}
            )
            result["Groups"].append({"Keys": [service], "Metrics": {body["Metrics"][0]: amount}})
        rest = first + GROUPS_IN_A_PAGE
        return {"ResultsByTime": list(results.values())} | (
            {"NextPageToken": f"{rest}=="} if groups[rest:] else {}
        )

    def forecast(self, body):
        days = days_of(body["TimePeriod"])
        if body["Metric"] != "UNBLENDED_COST" or days[0] > self.today:
            raise fault("ValidationException", "The metric or the start is not valid.")
        daily = sum(map(Decimal, self.services.values()))
        return {
            "Total": {"Amount": str(daily * len(days)), "Unit": "USD"},
            "ForecastResultsByTime": [
                {"TimePeriod": period_of(day), "MeanValue": str(daily)} for day in days
            ],
        }

    def handle(self, request):
        self.authorize(request)
        name = request.headers["x-amz-target"].removeprefix("AWSInsightsIndexService.")
        report = ParamValidator().validate(request.json(), self.model.operation_model(name).input_shape)
        if report.has_errors() or request.headers["content-type"] != "application/x-amz-json-1.1":
            return fault("ValidationException", report.generate_report())
        return Reply(
            200, {"GetCostAndUsage": self.costs, "GetCostForecast": self.forecast}[name](request.json())
        )


serve(CostExplorer())
