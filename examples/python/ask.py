"""Asks for a Sudoku's solution with confluent-kafka, and picks the reply out by its correlation id."""

import json
import sys
import time
import uuid

from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition

BOARD = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
REPLIES = "puzzle.replies"

kafka = {"bootstrap.servers": sys.argv[1] if len(sys.argv) > 1 else "localhost:9092"}
producer = Producer(kafka)
# The library demands a group, but a consumer that is assigned its partitions never joins it.
consumer = Consumer({**kafka, "group.id": "python-example", "enable.auto.commit": False})


def listen():
    """Finds the topic's end before anything is sent, so that no reply can slip past."""
    ends = []
    for partition in consumer.list_topics(REPLIES, timeout=10).topics[REPLIES].partitions:
        _, end = consumer.get_watermark_offsets(TopicPartition(REPLIES, partition), timeout=10)
        ends.append(TopicPartition(REPLIES, partition, end))
    consumer.assign(ends)


def ask(request, timeout=30):
    correlation = ("kafka_correlationId", uuid.uuid4().bytes)
    producer.produce("puzzle.requests", json.dumps(request), headers=[correlation])
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline:
        message = consumer.poll(0.1)
        if message is None:
            continue
        if message.error():
            raise KafkaException(message.error())
        if correlation in (message.headers() or []):
            return json.loads(message.value())
    raise TimeoutError(f"no reply within {timeout} s")


try:
    listen()
    reply = ask({"id": "python", "type": "sudoku", "board": BOARD})
finally:
    consumer.close()
print(json.dumps(reply))
if reply.get("solution") != SOLUTION:
    sys.exit("wrong answer")
