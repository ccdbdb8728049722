/* What each rank of a job did: it had an error of its own, waited for another, said nothing; how it ended. */
#ifndef GW_DIAGNOSE_RANK_TABLE_H
#define GW_DIAGNOSE_RANK_TABLE_H

#include "diagnose/rank_names.h"

/* As a launcher tells it, from the least to the most that this says against the rank. */
typedef enum {
    GW_END_UNKNOWN,
    GW_END_STOPPED, /* by the launcher */
    GW_END_KILLED,  /* by SIGKILL, which may have been the launcher's */
    GW_END_FAILED,  /* as one that had only waited would also end */
    GW_END_GAVE_UP, /* the same, but of an MPI rank, which waits for ever unless a framework says otherwise */
    GW_END_DIED,    /* by a signal or with a status that waiting does not bring */
} GwRankEnd;

typedef struct {
    int rank;
    const char *host;           /* from a launcher; may be NULL */
    const GwClue *error, *wait; /* the first of each; may be NULL */
    GwRankEnd end;
    bool waits;
    bool lags;  /* it had not begun the collective that others were in */
    bool filed; /* it has a file of its own */
} GwRankRow;

typedef GW_LIST(int) GwRankList;

typedef struct {
    GwArena arena;
    const GwReasoning *reasoning;
    GwRankNames names;
    GW_LIST(GwRankRow *) rows; /* of the ranks that something is known of */
    GwMap index;
    int size; /* the job has at least this many ranks */
    bool size_known;
    bool stated_size;  /* by the job, and not only by how many ranks a launcher listed */
    int labelled;      /* the ranks below this have lines of their own here */
    bool folds_marked; /* the evidence says whose waits it folded, as an older result's does not */
    size_t waiting;
    const GwClue *first_wait;
    const GwClue *stop;   /* the first sign that the job was ended from outside; may be NULL */
    bool stalled;         /* some rank waited in vain, and did not just lose a connection */
    bool nameless_waits;  /* ranks waited, but their lines do not say which */
    bool has_errors;      /* any line but a launcher's */
    bool aborted_at_work; /* in a log with the job's steps, which would hold a watchdog's words too */
} GwRankTable;

/* False when memory runs out. Close it either way. */
bool gw_rank_table_open(GwRankTable *table, const GwReasoning *reasoning);
void gw_rank_table_close(GwRankTable *table);

/* These give GW_UNKNOWN or NULL for a rank that is not known. */
int gw_rank_of(const GwRankTable *table, const GwClue *clue);
GwRankRow *gw_rank_row(const GwRankTable *table, int rank);
const char *gw_host_of_rank(const GwRankTable *table, int rank);
/* What the line says; GW_END_UNKNOWN if it is no launcher's. */
GwRankEnd gw_end_told_by(const GwRankTable *table, const GwClue *clue);
/* An error, and neither a wait nor a complaint about the other ranks. */
bool gw_is_ranks_error(const GwClue *clue);
/* "2", "1, 3" or "0-3,8"; empty for NULL. */
GwRankList gw_read_rank_list(GwArena *arena, const char *text);
/* The line in which one rank, and no other, said that it leaves, just before the others waited; or NULL. */
const GwFact *gw_only_leaver(const GwRankTable *table);
/* Whether it waited in the backward pass, which every rank has in every step. `wait` may be NULL. */
bool gw_waits_for_gradients(const GwClue *wait);
/* Whether the first rank to wait names a peer on its own machine. */
bool gw_lost_local_peer(const GwRankTable *table);
bool gw_all_but_one_wait(const GwRankTable *table);

#endif
