<?php
/**
 * Plugin Name: Memory Games
 * Description: Puts a memory game in any post or page, as a block or with the [memory_game] shortcode.
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

// "Update URI" keeps a directory plugin of the same name from being offered as an update.

namespace MemoryGames;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/scripts.php';
require __DIR__ . '/options.php';
require __DIR__ . '/addresses.php';
require __DIR__ . '/closing.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/block.php';

/** The allowed options and the frame's styles, which the build takes from the games' definitions. */
function config() {
	static $config;
	return $config ??= wp_json_file_decode( __DIR__ . '/config.json', array( 'associative' => true ) );
}

add_action( 'init', __NAMESPACE__ . '\register_block' );
add_shortcode( 'memory_game', __NAMESPACE__ . '\shortcode' );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\shortcode_as_typed', 10, 4 );
add_filter( 'the_content', __NAMESPACE__ . '\enqueue_where_used' );
add_filter( 'widget_custom_html_content', __NAMESPACE__ . '\enqueue_where_used' );
add_filter( 'render_block_core/html', __NAMESPACE__ . '\enqueue_where_used' );
