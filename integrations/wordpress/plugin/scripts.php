<?php
/** Loads the games, on the pages that have one. */

namespace MemoryGames;

defined( 'ABSPATH' ) || exit;

function enqueue_file( $handle, $path ) {
	// Before 6.3 this argument means "in the footer", for which any array is true.
	$loading = array(
		'in_footer' => true,
		'strategy'  => 'defer',
	);
	wp_enqueue_script( $handle, plugins_url( $path, __FILE__ ), array(), config()['version'], $loading );
}

/** An optimising plugin may move the loader away from the files that it fetches. */
function name_loader_folder( $tag, $handle ) {
	$base = ' data-base="' . esc_url( plugins_url( 'lazy/', __FILE__ ) ) . '"';
	return 'memory-games' === $handle ? str_replace( ' src=', "$base src=", $tag ) : $tag;
}

/** Loads these games, by tag, and the files of these languages. */
function enqueue( array $games, array $languages ) {
	static $shown = array();
	/** Filters whether to fetch a game's code and language only as a reader nears it. */
	if ( apply_filters( 'memory_games_use_loader', false ) ) {
		enqueue_file( 'memory-games', 'lazy/memory-games.js' );
		add_filter( 'script_loader_tag', __NAMESPACE__ . '\name_loader_folder', 10, 2 );
		return;
	}
	$codes = preg_replace( '/[-_].*/', '', array_map( 'strtolower', $languages ) );
	// The former codes of Hebrew and Indonesian, which browsers still take.
	$codes = preg_replace( array( '/^iw$/', '/^in$/' ), array( 'he', 'id' ), $codes );
	foreach ( array_intersect( config()['languages'], $codes ) as $code ) {
		enqueue_file( "memory-games-$code", "locales/$code.js" );
	}
	$shown = array_values( array_unique( array_merge( $shown, $games ) ) );
	// After the language of every game so far, or one would be drawn in English and then move.
	wp_dequeue_script( 'memory-games' );
	wp_deregister_script( 'memory-games' );
	enqueue_file( 'memory-games', 1 === count( $shown ) ? "$shown[0].min.js" : 'memory-games.min.js' );
}

/** Notices a pasted div or tag, which may bring no script of its own. */
function enqueue_where_used( $content ) {
	$tags = implode( '|', array_keys( config()['games'] ) );
	$game = "/<(?:[^<>]*\sdata-memory-game=[^\w>]*(?:&#?\w+;)?)?($tags)(?![\w-])/i";
	if ( is_string( $content ) && preg_match_all( $game, $content, $games ) ) {
		preg_match_all( '/[\s-]lang="([a-z]+)/i', $content, $languages );
		enqueue( array_map( 'strtolower', $games[1] ), array_merge( $languages[1], array( get_locale() ) ) );
	}
	return $content;
}
