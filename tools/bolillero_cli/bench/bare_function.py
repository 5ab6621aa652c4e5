"""The baseline of a cold start: it imports boto3, Powertools and pydantic, and makes a client."""

import boto3
from aws_lambda_powertools import Logger
from aws_lambda_powertools.event_handler import APIGatewayRestResolver
from pydantic import BaseModel


class Answer(BaseModel):
    statusCode: int = 200


logger, app, client = Logger(), APIGatewayRestResolver(), boto3.client("dynamodb")


def lambda_handler(event: object, context: object) -> dict[str, int]:
    return Answer().model_dump()
