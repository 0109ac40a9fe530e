package dev.bitsolve.load.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkloadTest {
    private static final String EVERY_QUICK_KIND = "flip,lights-out,lights-out-3x7,lights-out-mixed,sudoku,invalid";

    @Test
    void theSameSeedGivesTheSameRequestsHoweverLongTheRun() {
        List<String> first = requests(Workload.of(Mix.parse(EVERY_QUICK_KIND), 7, 30, Workload.SINGLY), 30);

        assertThat(requests(Workload.of(Mix.parse(EVERY_QUICK_KIND), 7, 60, Workload.SINGLY), 30))
                .isEqualTo(first);
        assertThat(requests(Workload.of(Mix.parse(EVERY_QUICK_KIND), 8, 30, Workload.SINGLY), 30))
                .isNotEqualTo(first);
        assertThat(first).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "flip=3,invalid=1",
                " Flip = 30 , INVALID = 10, ",
                "flip:0.75;invalid:0.25",
                "flip=75% invalid=25%",
                "flip=3,slow=0,invalid"
            })
    void aMixAsPeopleTypeItGivesExactSharesInEveryRound(String mix) {
        Workload workload = Workload.of(Mix.parse(mix), 1, 8, Workload.SINGLY);

        assertThat(LongStream.range(0, 8)
                        .mapToObj(i -> workload.kinds().get(workload.sample(i).kind())))
                .containsExactly("flip", "flip", "invalid", "flip", "flip", "flip", "invalid", "flip");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "chess=1|there is no kind 'chess'; the kinds are flip,",
                "flip=-1|'flip=-1' is not a kind and its weight",
                "flip=0|a weight above 0",
                "''|a weight above 0",
                "flip=1,flip=2|flip is named twice",
                "lights-out-300x2|1 to 256 rows",
                "flip=999999999,sudoku=1|finer than one part in a million"
            })
    void aBadMixIsRefusedWithItsCause(String mix, String cause) {
        assertThatThrownBy(() -> Mix.parse(mix)).hasMessageContaining(cause);
    }

    @Test
    void aRememberedRightReplyDoesNotExcuseTheNextWrongOne() {
        Request request = Request.lightsOut("1").withId("a");
        Sample sample = Workload.of("file", List.of(request), Workload.SINGLY).sample(0);
        Answer press = new Answer.Presses(List.of(new Cell(0, 0)), "off", true, 1);
        byte[] right = Reply.to(request, press).toJson();
        byte[] anothers = Reply.to(request.withId("b"), press).toJson();

        assertThat(Stream.of(null, right, right.clone(), anothers, "{".getBytes(UTF_8), right)
                        .map(reply -> sample.judge(reply).reason()))
                .containsExactly(
                        "it is not a well-formed reply",
                        "",
                        "",
                        "its id or type is not the request's",
                        "it is not a well-formed reply",
                        "");
    }

    @Test
    void anInvalidRequestMustBeRefusedWithItsOwnCode() {
        for (Sample sample : BadRequests.samples(0)) {
            Answer.Problem problem = assertThrows(InvalidRequestException.class, () -> Request.parse(sample.value()))
                    .toProblem();
            Answer.Problem other = new Answer.Problem(Status.INVALID, ErrorCodes.EMPTY, "");

            assertThat(Stream.of(problem, other)
                            .map(answer ->
                                    Reply.refusing(sample.value(), answer).toJson())
                            .map(reply -> sample.judge(reply).grade()))
                    .containsExactly(Verdict.Grade.RIGHT, Verdict.Grade.WRONG);
        }
    }

    private static List<String> requests(Workload workload, int count) {
        return LongStream.range(0, count)
                .mapToObj(sequence -> new String(workload.sample(sequence).value(), UTF_8))
                .toList();
    }
}
