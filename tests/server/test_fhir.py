import pytest
from fhirclient.client import FHIRClient
from fhirclient.models.operationoutcome import OperationOutcome
from fhirclient.models.parameters import Parameters
from fhirclient.models.valueset import ValueSet
from fhirpy import SyncFHIRClient
from fhirpy.base.exceptions import ResourceNotFound

CM, WHO = "http://hl7.org/fhir/sid/icd-10-cm", "http://hl7.org/fhir/sid/icd-10"


def expand(client, **params):
    """Every answer goes through fhirclient's models, which reject unknown fields and wrong types."""
    return ValueSet(client.get("/fhir/ValueSet/$expand", params=params).json()).expansion


def codes(expansion):
    return [entry.code for entry in expansion.contains or ()]


def values(answer):
    return {each.name: each.valueString or each.valueBoolean for each in Parameters(answer).parameter}


def test_fhirclient_reads_the_capabilities_and_expands(listening):
    server = FHIRClient({"app_id": "test", "api_base": f"{listening}/fhir"}).server
    assert server.capabilityStatement.fhirVersion == "4.0.1"
    first = ValueSet.read_from(f"ValueSet/$expand?url={CM}%3Ffhir_vs&filter=gout", server).expansion.contains[0]
    assert (first.system, first.code, first.display) == (CM, "M10.9", "Gout, unspecified")
    request = Parameters({"parameter": [{"name": "coding", "valueCoding": {"system": CM, "code": "I10"}}]})
    assert values(server.post_json("CodeSystem/$validate-code", request.as_json()).json())["result"] is True


def test_fhirpy_runs_every_operation(listening):
    fhir = SyncFHIRClient(f"{listening}/fhir")

    def post(path, **arguments):
        parameter = [{"name": name, **value} for name, value in arguments.items()]
        return fhir.execute(path, "post", data={"resourceType": "Parameters", "parameter": parameter})

    found = post("ValueSet/$expand", url={"valueUri": WHO}, filter={"valueString": "喘息"}, count={"valueInteger": 1})
    assert [entry["code"] for entry in found["expansion"]["contains"]] == ["J45.9"]
    looked_up = values(fhir.execute("CodeSystem/$lookup", "get", params={"system": CM, "code": "M10.9"}))
    assert (looked_up["name"], looked_up["display"]) == ("ICD-10-CM", "Gout, unspecified")
    assert values(post("CodeSystem/$validate-code", url={"valueUri": CM}, code={"valueCode": "I10"}))["result"] is True
    with pytest.raises(ResourceNotFound):
        post("CodeSystem/$lookup", system={"valueUri": CM}, code={"valueCode": "M10.99"})


@pytest.mark.parametrize(
    ("url", "text", "first"),
    [
        (CM, "hypert", "I10"),
        (CM, "inf urin", "N39.0"),
        (CM, "j45.90", "J45.90"),
        (CM, "Ｅ１１９", "E11.9"),
        (CM, "exercise induced bronchospasm", "J45.990"),  # a title that no term has
        (WHO, "くろーん", "K50.9"),
        ("", "ﾊﾟｰｷﾝ", "G20"),
    ],
)
def test_the_filter_takes_parts_of_words_and_of_codes(client, url, text, first):
    assert codes(expand(client, url=url, filter=text))[0] == first


def test_paging(client):
    whole = expand(client, url=CM, filter="J45", count=1000)
    assert whole.total == len(whole.contains) > 10
    assert codes(expand(client, url=CM, filter="J45", count=3, offset=2)) == codes(whole)[2:5]
    assert expand(client, url=CM, filter="J45", count=0).contains is None
    assert expand(client, url=CM).total > whole.total


def test_lookup_gives_relatives_and_terms(client):
    response = client.get("/fhir/CodeSystem/$lookup", params={"system": CM, "code": "m109"})
    assert response.headers["content-type"] == "application/fhir+json"
    parts = [[part.as_json() for part in each.part] for each in Parameters(response.json()).parameter if each.part]
    assert [{"name": "value", "valueString": "gout"}] in parts
    assert [{"name": "code", "valueCode": "parent"}, {"name": "value", "valueCode": "M10"}] in parts


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"url": CM, "code": "M10.9", "display": "gout, unspecified"}, None),
        ({"url": WHO, "code": "J45.9"}, None),
        ({"url": CM, "code": "M10.99"}, "nearest"),
        ({"url": CM, "code": "m109"}, "M10.9"),
        ({"url": CM, "code": "M10.9", "display": "Asthma"}, "Gout"),
        ({"url": WHO, "code": "J45.909"}, "ICD-10 (2013)"),
        ({"url": CM, "system": WHO, "code": "I10"}, "system"),
    ],
)
@pytest.mark.parametrize("resource", ["CodeSystem", "ValueSet"])
def test_validate_code(client, resource, params, message):
    answer = values(client.get(f"/fhir/{resource}/$validate-code", params=params).json())
    assert answer["result"] is (message is None)
    assert (message or "") in answer.get("message", "")


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("CodeSystem/$lookup?code=I10", None, 400),
        ("CodeSystem/$lookup?system=urn:other&code=I10", None, 404),
        (f"CodeSystem/$validate-code?url={CM}", None, 400),
        ("ValueSet/$expand?count=-1", None, 400),
        ("ValueSet/$expand?offset=many", None, 400),
        pytest.param("ValueSet/$expand?filter=" + "x" * 2000, None, 400, id="long filter"),
        ("ValueSet/$expand", {"resourceType": "Patient"}, 400),
        ("ValueSet/$expand", {"parameter": "x"}, 422),
        ("Patient/1", None, 404),
    ],
)
def test_a_refusal_is_an_operation_outcome(client, path, body, status):
    response = client.request("POST" if body else "GET", f"/fhir/{path}", json=body)
    assert response.status_code == status
    assert OperationOutcome(response.json()).issue[0].diagnostics
