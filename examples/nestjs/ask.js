// NestJS's own request-reply. It reads replies from puzzle.requests.reply, which must exist.
import assert from 'node:assert/strict';
import { ClientKafka } from '@nestjs/microservices';
import { lastValueFrom, timeout } from 'rxjs';

const client = new ClientKafka({
  client: { brokers: [process.argv[2] ?? 'localhost:9092'] },
  consumer: { groupId: 'nestjs-example', maxWaitTimeInMs: 500 },
  // connect() returns before a new group has found the topic's end, and the first reply may beat it there.
  subscribe: { fromBeginning: true },
});
client.subscribeToResponseOf('puzzle.requests');
await client.connect();
try {
  const request = { id: 'nestjs', type: 'flip', board: ['bwwb', 'bbwb', 'bwwb', 'bwww'] };
  const reply = await lastValueFrom(client.send('puzzle.requests', request).pipe(timeout(30_000)));
  console.log(JSON.stringify(reply));
  assert.equal(reply.id, 'nestjs');
  assert.equal(reply.moves, 4);
} finally {
  await client.close();
}
