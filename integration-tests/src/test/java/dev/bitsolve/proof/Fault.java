package dev.bitsolve.proof;

import java.util.List;
import java.util.Random;

/** What a chaos run does. Each fault strikes every fleet while all its workers are serving. */
enum Fault {
    /** SIGKILL, and a new worker. */
    KILL_WORKER {
        @Override
        void strike(Brokers brokers, List<Fleet> fleets, Random random) {
            fleets.forEach(fleet -> fleet.dismiss().close());
            fleets.forEach(Fleet::start);
        }
    },
    /** SIGSTOP until another worker has committed on its partitions; then it wakes with its old work in hand. */
    FREEZE_WORKER {
        @Override
        void strike(Brokers brokers, List<Fleet> fleets, Random random) {
            List<Jvm> zombies = fleets.stream().map(Fleet::dismiss).toList();
            zombies.forEach(Jvm::freeze);
            fleets.forEach(Fleet::awaitServing);
            zombies.forEach(Jvm::thaw);
            for (int i = 0; i < fleets.size(); i++) {
                fleets.get(i).readmit(zombies.get(i));
            }
        }
    },
    /** Each in turn gets SIGTERM, must exit with 0, and is replaced. */
    ROLL_WORKERS {
        @Override
        void strike(Brokers brokers, List<Fleet> fleets, Random random) {
            for (int left = fleets.get(0).size(); left > 0; left--) {
                Fleet.terminateOneOfEach(fleets);
                fleets.forEach(Fleet::start);
                fleets.forEach(Fleet::awaitServing);
            }
        }
    },
    /** SIGKILL for the group coordinator, the transaction coordinator or a leader of replies. */
    KILL_LEADER {
        @Override
        void strike(Brokers brokers, List<Fleet> fleets, Random random) {
            List<String> topics = List.of(
                    "__consumer_offsets",
                    "__transaction_state",
                    fleets.get(random.nextInt(fleets.size())).kafka.topics().replies());
            int leader = brokers.leaderOf(topics.get(random.nextInt(topics.size())));
            brokers.kill(leader);
            brokers.awaitLeadersOtherThan(leader);
            brokers.start(leader);
        }
    },
    /** Each in turn gets SIGTERM and is started again. */
    ROLL_BROKERS {
        @Override
        void strike(Brokers brokers, List<Fleet> fleets, Random random) {
            for (int id : brokers.ids()) {
                brokers.stop(id);
                brokers.start(id);
                brokers.awaitWhole();
            }
        }
    },
    /** SIGKILL for every node at once. */
    RESTART_CLUSTER {
        @Override
        void strike(Brokers brokers, List<Fleet> fleets, Random random) {
            brokers.killAll();
            brokers.startAll();
        }
    };

    abstract void strike(Brokers brokers, List<Fleet> fleets, Random random);
}
